name: Example shop
effective_from: 2020-01-01
timezone: America/New_York
rules:
  - id: standard
    text: Homeware can be refunded within 30 days of delivery.
    when: {category: [home]}
    window: {days: 30, from: delivery}
  - id: electronics
    text: Electronics can be sent back within 14 days, with a 15% fee.
    when: {category: [electronics]}
    window: {days: 14, from: delivery}
    fee: {percent: 15}
    return_required: true
