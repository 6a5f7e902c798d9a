"""What each task of the agenda does when it comes up. One that pauses has changed nothing."""
