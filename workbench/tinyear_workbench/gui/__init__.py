"""The desktop window: one folder a page, over a shared session and shared widgets."""
