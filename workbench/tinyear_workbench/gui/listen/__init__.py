"""The Listen page: recognition from a microphone or from files."""
