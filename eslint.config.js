import js from "@eslint/js";

const LOOKUP = "CallExpression[callee.name=/^(_|ngettext)$/]";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  {
    files: ["client/**/*.js"],
    // Televisions have old engines. tsconfig.json holds the library to the same year.
    languageOptions: { ecmaVersion: 2017, sourceType: "module" },
    rules: {
      ...js.configs.recommended.rules,
      "no-undef": "off", // tsc knows the browser's names
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|srcdoc|DOMParser)$/]",
          message: "Players' text must stay text: use shell/dom.js.",
        },
        {
          selector: "Identifier[name=/^(serviceWorker|wakeLock|subtle|randomUUID)$/]",
          message: "A page on a LAN is not a secure context, and lacks this.",
        },
        {
          selector: `${LOOKUP} > .arguments:first-child:not(Literal[raw=/^"/], BinaryExpression)`,
          message: "Write the phrase out in double quotes, so that the catalogue's test finds it.",
        },
        {
          selector: `Literal[value=/^[A-Z][a-z]+[ .,:!?]/]:not(${LOOKUP} Literal, NewExpression Literal)`,
          message: "Wrap words for the screen in _().",
        },
        {
          selector:
            "CallExpression[callee.name=/^(h|button|dialog|toast)$/] > Literal[value=/^[A-Z][a-z]+$/]",
          message: "Wrap words for the screen in _().",
        },
      ],
    },
  },
];
