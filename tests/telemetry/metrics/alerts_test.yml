rule_files: [../../../docs/alerts.yml]
evaluation_interval: 1m
tests:
  - name: a lost reply that is soon cleared up is quiet, and one that stays unclear is not
    interval: 1m
    input_series:
      - {series: refundbot_payouts_oldest_unclear_seconds, values: "0 60 120 0+60x20 0"}
    alert_rule_test:
      - {eval_time: 2m, alertname: RefundbotPayoutUnclear}
      - {eval_time: 18m, alertname: RefundbotPayoutUnclear}
      - eval_time: 19m
        alertname: RefundbotPayoutUnclear
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: A refund was sent, and no one knows whether it was paid.
              description: Find it in the staff queue. Look at the provider's own records before paying it by hand.
      - {eval_time: 24m, alertname: RefundbotPayoutUnclear}

  - name: a deadline comes near, is missed, and goes once the case is paid
    interval: 1m
    input_series:
      - {series: refundbot_legal_deadline_left_seconds, values: "180000 170000 -60 stale"}
    alert_rule_test:
      - {eval_time: 0m, alertname: RefundbotLegalDeadlineNear}
      - eval_time: 1m
        alertname: RefundbotLegalDeadlineNear
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The law wants a refund paid within two days.
              description: The case's card in the staff queue shows the day.
      - {eval_time: 1m, alertname: RefundbotLegalDeadlineMissed}
      - {eval_time: 2m, alertname: RefundbotLegalDeadlineNear}
      - eval_time: 2m
        alertname: RefundbotLegalDeadlineMissed
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: The day by which the law wanted a refund paid has passed.
              description: The case's card in the staff queue shows the day.
      - {eval_time: 3m, alertname: RefundbotLegalDeadlineMissed}

  - name: a restart is quiet, and a server that stays away is not
    interval: 1m
    input_series:
      - {series: 'refundbot_cases{status="refunded"}', values: "1 stale 1 1 stale"}
    alert_rule_test:
      - {eval_time: 1m, alertname: RefundbotNoMetrics}
      - eval_time: 10m
        alertname: RefundbotNoMetrics
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: No figures have come from refundbot for five minutes.
              description: Check that the server runs, that its log shows no database error, and the scraper's token.
