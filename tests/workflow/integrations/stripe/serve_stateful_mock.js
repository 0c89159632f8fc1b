// Serves stripe-stateful-mock on 127.0.0.1 and prints the port. Its own command listens on every interface.
const express = require("express");
const { createExpressApp } = require("stripe-stateful-mock");
const { charges } = require("stripe-stateful-mock/dist/api/charges");
const { disputes } = require("stripe-stateful-mock/dist/api/disputes");

const ACCOUNT = "acct_default";
const app = express();

// The mock keeps disputes but has no route to list them, and the provider sends nothing until it has read them.
app.get("/v1/disputes", (request, response) => {
  const { dispute } = charges.retrieve(ACCOUNT, request.query.charge, "charge");
  const data = dispute ? [disputes.retrieve(ACCOUNT, dispute, "id")] : [];
  response.json({ object: "list", data, has_more: false });
});
app.use(createExpressApp());

const server = app.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
