window.transports = ["websocket"];
