"""From a URL to bytes, safely and politely."""
