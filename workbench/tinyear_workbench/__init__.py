"""The TinyEar application: projects, the command line and the window."""
