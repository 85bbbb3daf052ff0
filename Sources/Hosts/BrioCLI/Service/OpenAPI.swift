import Brio

/// The service's description. Its options come from the command's own table.
enum OpenAPI {
  static var document: JSONLiteral {
    let (template, id) = (step("name", "A template's name, without its extension"), step("name", "A job's id"))
    let file: [JSONMember] = [
      ("200", ["description": "The bytes that `brio render` writes", "content": ["*/*": [:]]]),
      ("304", ["description": "They have the ETag of If-None-Match"]),
    ]
    let accepted: [JSONMember] = [("202", reply("The job, whose address is in Location", "Job"))]
    let paths: JSONLiteral = [
      "/render": ["post": rendering("Render an uploaded file", steps: [], replies: file)],
      "/render/{name}": ["post": rendering("Render a template", steps: [template], replies: file)],
      "/jobs": ["post": rendering("Start a job for an uploaded file", steps: [], replies: accepted)],
      "/jobs/{name}": [
        "post": rendering("Start a job for a template", steps: [template], replies: accepted),
        "get": operation("A job's state and progress", [id], [("200", reply("The job", "Job"))]),
        "delete": operation("Cancel a job, and remove its files", [id], [("204", ["description": "It is gone"])]),
      ],
      "/jobs/{name}/output": ["get": operation("A finished job's file", [id], file)],
      "/templates": [
        "get": operation(
          "What `brio info --json` says of each template", [], [("200", reply("The templates", "Templates"))])
      ],
      "/health": [
        "get": operation(
          "Whether it is up; it needs no token", [],
          [("200", ["description": "It is", "content": ["application/json": [:]]])])
      ],
      "/metrics": [
        "get": operation(
          "Prometheus metrics", [], [("200", ["description": "As text", "content": ["text/plain": [:]]])])
      ],
      "/openapi.json": [
        "get": operation("This document", [], [("200", ["description": "It", "content": ["application/json": [:]]])])
      ],
    ]
    let text: JSONLiteral = ["type": "string"]
    let schemas: JSONLiteral = [
      "Problem": object([("status", ["type": "integer"]), ("title", text), ("kind", text), ("detail", text)]),
      "Job": object(
        [
          ("id", text), ("state", ["enum": .array(["queued", "running", "done", "failed"])]),
          ("progress", ["type": "number", "minimum": 0, "maximum": 1]),
        ],
        optional: [("error", schema("Problem"))]),
      "Templates": object([
        (
          "templates",
          [
            "type": "array",
            "items": object([("name", text)], optional: [("info", ["type": "object"]), ("error", schema("Problem"))]),
          ]
        )
      ]),
    ]
    return [
      "openapi": "3.0.3", "info": ["title": "Brio", "version": .string(CommandLineTool.version)], "paths": paths,
      "security": .array([[:], ["token": .array([])]]),
      "components": ["schemas": schemas, "securitySchemes": ["token": ["type": "http", "scheme": "bearer"]]],
    ]
  }

  private static func rendering(_ summary: String, steps: [JSONLiteral], replies: [JSONMember]) -> JSONLiteral {
    let options = Order.options.map { option -> JSONLiteral in
      let text: JSONLiteral =
        option.choices.isEmpty
        ? ["type": "string"] : ["type": "string", "enum": .array(option.choices.map(JSONLiteral.string))]
      let schema: JSONLiteral =
        option.valueName == nil ? ["type": "boolean"] : option.name == "set" ? ["type": "array", "items": text] : text
      return ["name": .string(option.name), "in": "query", "description": .string(option.help), "schema": schema]
    }
    let binary: JSONLiteral = ["type": "string", "format": "binary"]
    let parts: JSONLiteral = [
      "type": "object", "properties": ["input": binary, "parameters": ["type": "object"]],
      "additionalProperties": binary,
    ]
    let json: [JSONMember] = steps.isEmpty ? [] : [("application/json", ["schema": ["type": "object"]])]
    let content = json + [("application/octet-stream", ["schema": binary]), ("multipart/form-data", ["schema": parts])]
    return operation(summary, steps + options, replies, adding: [("requestBody", ["content": .object(content)])])
  }

  private static func operation(
    _ summary: String, _ parameters: [JSONLiteral], _ replies: [JSONMember], adding more: [JSONMember] = []
  ) -> JSONLiteral {
    let causes = [
      400: "A bad or forbidden option", 401: "No token", 403: "A foreign origin or host",
      404: "No such template or job",
      409: "The job has not finished", 413: "Over a limit", 422: "A bad file", 500: "A template failed",
      503: "Try again after Retry-After",
    ]
    let problems = causes.sorted(by: <).map { (String($0), reply($1, "Problem", type: "application/problem+json")) }
    return .object(
      [("summary", .string(summary)), ("parameters", .array(parameters)), ("responses", .object(replies + problems))]
        + more)
  }

  private static func step(_ name: String, _ meaning: String) -> JSONLiteral {
    [
      "name": .string(name), "in": "path", "required": .boolean(true), "description": .string(meaning),
      "schema": ["type": "string"],
    ]
  }

  private static func reply(_ meaning: String, _ name: String, type: String = "application/json") -> JSONLiteral {
    ["description": .string(meaning), "content": .object([(type, .object([("schema", Self.schema(name))]))])]
  }

  private static func schema(_ name: String) -> JSONLiteral {
    .object([("$ref", .string("#/components/schemas/" + name))])
  }

  private static func object(_ required: [JSONMember], optional: [JSONMember] = []) -> JSONLiteral {
    [
      "type": "object", "required": .array(required.map { .string($0.name) }),
      "properties": .object(required + optional),
    ]
  }
}
