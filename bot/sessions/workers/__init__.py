"""Work that runs by itself: the scheduler, computers' moves and backups."""
