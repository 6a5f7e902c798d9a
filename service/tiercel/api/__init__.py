"""What the service offers, whatever the transport: operations, lookups and batches."""
