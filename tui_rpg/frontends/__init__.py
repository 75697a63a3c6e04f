"""Front ends for pipes, scripts and screen readers. They render messages and hold no rules."""
