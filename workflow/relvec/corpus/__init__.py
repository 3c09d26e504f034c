"""From corpus files to shards of integer ids."""
