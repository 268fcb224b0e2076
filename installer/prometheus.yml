# Scrapes "countertop serve". For a fleet, list each machine, and start each with --listen 0.0.0.0:9747.
scrape_configs:
  - job_name: countertop
    scrape_interval: 15s
    static_configs:
      - targets: ["127.0.0.1:9747"]
