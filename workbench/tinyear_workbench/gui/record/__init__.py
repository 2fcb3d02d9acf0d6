"""The Record page: prompts and takes."""
