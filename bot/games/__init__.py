"""Pure, synchronous rules and their data. Nothing here knows of Discord, storage or clocks."""
