// Serves oidc-provider with one client, and prints its port. Whoever signs in there says what its claims about them are.
const { createServer } = require("node:http");
const { text } = require("node:stream/consumers");
const { pathToFileURL } = require("node:url");

const FORM = "<form method=\"post\"><input name=\"claims\" aria-label=\"Claims\"><button>Authorize</button></form>";
const [desk, secret] = process.argv.slice(2);
const people = new Map();

const server = createServer().listen(0, "127.0.0.1", async () => {
  const { Provider } = await import(pathToFileURL(require.resolve("oidc-provider")));
  const { port } = server.address();
  const provider = new Provider(`http://localhost:${port}`, {
    clients: [{ client_id: "desk", client_secret: secret, redirect_uris: [`${desk}/staff/login/oidc/callback`] }],
    claims: { email: ["email", "email_verified"] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, accountId) => ({ accountId, claims: () => people.get(accountId) }),
  });
  const serve = provider.callback();

  server.on("request", async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return serve(request, response);
    if (request.method === "GET") return response.setHeader("Content-Type", "text/html").end(FORM);
    const claims = JSON.parse(new URLSearchParams(await text(request)).get("claims"));
    people.set(claims.sub, claims);
    const grant = new provider.Grant({ accountId: claims.sub, clientId: "desk" });
    grant.addOIDCScope("openid email");
    const result = { login: { accountId: claims.sub }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  });
  console.log(`port ${port}`);
});
