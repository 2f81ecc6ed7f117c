"""Commands, panels and posts. Replies are always private; all that is public is sent by a job."""
