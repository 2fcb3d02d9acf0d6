"""A user's project: a folder of plain files, and the state that the window shows. No Qt."""
