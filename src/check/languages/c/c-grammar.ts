import { type Grammar, replacedInCode } from "../../source/tree.ts";
import { FOREIGN_TO_TYPED, IN_BRACES } from "../braces/brace-grammar.ts";

export const C_GRAMMAR: Grammar = {
  ...IN_BRACES,
  load: () => import("@lezer/cpp"),
  nodes: {
    block: "Program CompoundStatement",
    chain: "IfStatement ConditionalExpression",
    loop: "WhileStatement DoStatement ForStatement ForRangeLoop",
    switch: "SwitchStatement",
    case: "CaseStatement",
    function: "FunctionDefinition LambdaExpression",
    statement: "ExpressionStatement Declaration",
    return: "ReturnStatement",
    jump: "BreakStatement ContinueStatement ThrowStatement",
    assign: "AssignmentExpression UpdateExpression InitDeclarator",
    call: "CallExpression",
    arguments: "ArgumentList ParameterList",
    binary: "BinaryExpression",
    unary: "UnaryExpression",
    list: "InitializerList",
    name: "Identifier",
    number: "Number PreprocArg",
    text: "String CharLiteral",
  },
  printer: /^(std::)?(printf|puts|putchar)$/,
  reader: /^$/,
  print: (value) => `printf("%d\\n", ${value})`,
  asText: (value) => value,
  textType: "const char *",
  main: "int main()",
  alternatives: [
    [/\bputs\b/, "printf"],
    [/\btrue\b/, "false"],
    [/\bfalse\b/, "true"],
  ],
  foreign: [...FOREIGN_TO_TYPED, [/(?<![\w.])print(?:ln)?(?= *\()/, "printf"]],
  unknownName:
    /[‘'](\w+)[’'] (?:undeclared|was not declared|is not a member|does not name)|(?:undeclared identifier|unknown type name|no member named|undefined reference to) .(\w+)/,
  usualNames: "printf scanf puts",
  imports: [],
};

/** Lezer doesn't know the operators that are words. Each is as long as its word. */
const WORD_OPERATORS: Record<string, string> = { and: "&& ", or: "||", not: "!  " };

export const CPP_GRAMMAR: Grammar = {
  ...C_GRAMMAR,
  parsable: (text) => replacedInCode(text, /\b(and|or|not)\b/g, (word) => WORD_OPERATORS[word] ?? word),
  print: (value) => `std::cout << ${value} << "\\n"`,
  asText: (value) => `std::to_string(${value})`,
  textType: "std::string",
  alternatives: [
    ...C_GRAMMAR.alternatives,
    [/(?<=\bcout\b(?![^;]*endl)[^;]*)(?=;)/, ' << "\\n"'],
    [/ *<< *(?:std::)?endl\b/, ""],
  ],
  foreign: FOREIGN_TO_TYPED,
  usualNames: "cout cin endl std string printf true false",
  imports: [
    [/^(cout|cin|endl|string)$/, "#include <iostream>"],
    [/^(cout|cin|endl|string)$/, "using namespace std;"],
    [/^printf$/, "#include <cstdio>"],
  ],
};
