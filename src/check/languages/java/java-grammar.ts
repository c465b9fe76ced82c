import type { Grammar } from "../../source/tree.ts";
import { FOREIGN_TO_TYPED, IN_BRACES } from "../braces/brace-grammar.ts";
import { OTHER_PRINTS } from "../language.ts";
import { hasNoClass, withHeadingsBlank } from "./short-forms.ts";

export const JAVA_GRAMMAR: Grammar = {
  ...IN_BRACES,
  async load(text) {
    const { parser } = await import("@lezer/java");
    return { parser: hasNoClass(text) ? parser.configure({ top: "ClassContent" }) : parser };
  },
  parsable: withHeadingsBlank,
  nodes: {
    block: "Program Block SwitchBlock",
    chain: "IfStatement TernaryExpression",
    loop: "WhileStatement DoStatement ForStatement EnhancedForStatement",
    switch: "SwitchStatement",
    case: "SwitchLabel SwitchRule",
    function: "MethodDeclaration LambdaExpression",
    statement: "ExpressionStatement LocalVariableDeclaration FieldDeclaration",
    return: "ReturnStatement",
    jump: "BreakStatement ContinueStatement ThrowStatement",
    assign: "AssignmentExpression UpdateExpression VariableDeclarator",
    call: "MethodInvocation",
    arguments: "ArgumentList FormalParameters InferredParameters",
    binary: "BinaryExpression",
    unary: "UnaryExpression",
    list: "ArrayInitializer",
    name: "Identifier Definition",
    number: "IntegerLiteral",
    text: "StringLiteral CharacterLiteral",
  },
  printer: /^(System\.out\.\w+|IO\.print(ln)?)$/,
  reader: /\.(next(Int|Long|Line)?|readLine|readln)$/,
  print: (value) => `System.out.println(${value})`,
  asText: (value) => `String.valueOf(${value})`,
  textType: "String",
  main: "public static void main(String[] args)",
  toNumber: "Integer.parseInt",
  append: "add",
  alternatives: [
    [/\bprint(?=\()/, "println"],
    [/\bprintln(?=\([^)])/, "print"],
    [/(?<=\.)range(?=\()/, "rangeClosed"],
    [/(?<=\.)rangeClosed(?=\()/, "range"],
    [/(\w+) *== *""/, "$1.isEmpty()"],
    [/\btrue\b/, "false"],
    [/\bfalse\b/, "true"],
  ],
  foreign: [...FOREIGN_TO_TYPED, [OTHER_PRINTS, "System.out.println"], [/\.(?:append|push)(?=\()/, ".add"]],
  unknownName:
    /symbol: (?:variable|method|class) (\w+)|package (\w+) does not exist|variable (\w+) might not have been/,
  usualNames: "System out println print String Scanner nextInt Integer parseInt true false",
  imports: [[/^(Scanner|ArrayList|List)$/, "import java.util.$&;"]],
};
