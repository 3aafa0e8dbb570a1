"""From a download to hand-ins."""
