"""Works out what posts, profile fields, likes and friends say about the user."""
