SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  defaultModelsExpandDepth: 0,
  displayOperationId: true,
  tryItOutEnabled: true,
  // The badge would send the document's address to another host.
  validatorUrl: null,
  requestInterceptor: keepUnderThisPrefix,
});

/** The document names no server, so its paths would miss a prefix that a proxy adds. */
function keepUnderThisPrefix(request) {
  if (request.loadSpec) return request;
  const { pathname, search } = new URL(request.url, location.href);
  return Object.assign(request, { url: new URL(`.${pathname}${search}`, location.href).href });
}
