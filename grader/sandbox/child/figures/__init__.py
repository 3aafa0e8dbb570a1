"""Follow what matplotlib draws. It is loaded only where that package is."""
