"""Pictures of Ticket to Ride: Amsterdam."""
