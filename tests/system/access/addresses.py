PUBLIC_URL = "https://refunds.shop.example"
PROXY = "127.0.0.2"
