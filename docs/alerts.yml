# Prometheus alert rules for refundbot. See observability.md.
groups:
  - name: refundbot
    rules:
      - alert: RefundbotPayoutUnclear
        # The desk's own retries settle most lost replies well within this time.
        expr: refundbot_payouts_oldest_unclear_seconds > 15 * 60
        labels:
          severity: critical
        annotations:
          summary: A refund was sent, and no one knows whether it was paid.
          description: Find it in the staff queue. Look at the provider's own records before paying it by hand.

      - alert: RefundbotLegalDeadlineNear
        expr: 0 < refundbot_legal_deadline_left_seconds < 2 * 24 * 3600
        labels:
          severity: warning
        annotations:
          summary: The law wants a refund paid within two days.
          description: The case's card in the staff queue shows the day.

      - alert: RefundbotLegalDeadlineMissed
        expr: refundbot_legal_deadline_left_seconds <= 0
        labels:
          severity: critical
        annotations:
          summary: The day by which the law wanted a refund paid has passed.
          description: The case's card in the staff queue shows the day.

      - alert: RefundbotNoMetrics
        # The rules above are silent while the server is down, refuses the token or can't read its database.
        expr: absent(refundbot_cases)
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: No figures have come from refundbot for five minutes.
          description: Check that the server runs, that its log shows no database error, and the scraper's token.
