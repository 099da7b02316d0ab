class BadInput(ValueError):
    """Something that the user can put right. Its message names the cause in plain words."""
