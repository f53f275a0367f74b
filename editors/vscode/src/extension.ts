// Starts `hsc lsp`, and starts it again when its settings change.

import * as vscode from "vscode";
import { HoverRequest, LanguageClient, type Middleware } from "vscode-languageclient/node";

const LANGUAGES = ["haskell", "literate haskell", "sml", "yaml"];

let client: LanguageClient | undefined;

/** Hovering over a selection asks for the type of the whole selected expression. */
const provideHover: NonNullable<Middleware["provideHover"]> = async (document, position, token, next) => {
  const editor = vscode.window.activeTextEditor;
  if (!client || editor?.document !== document || editor.selection.isEmpty || !editor.selection.contains(position)) {
    return next(document, position, token);
  }
  const { code2ProtocolConverter: toProtocol, protocol2CodeConverter: fromProtocol } = client;
  const params = {
    ...toProtocol.asTextDocumentPositionParams(document, position),
    range: toProtocol.asRange(editor.selection),
  };
  return fromProtocol.asHover(await client.sendRequest(HoverRequest.type, params, token));
};

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const fileEvents = vscode.workspace.createFileSystemWatcher("**/*.{hs,lhs,cabal}");
  const restart = async (): Promise<void> => {
    await deactivate();
    const settings = vscode.workspace.getConfiguration("hsc");
    const server = { command: settings.get("path", "hsc"), args: ["lsp", ...settings.get<string[]>("options", [])] };
    client = new LanguageClient("hsc", server, {
      documentSelector: LANGUAGES.map((language) => ({ language, scheme: "file" })),
      synchronize: { fileEvents },
      middleware: { provideHover },
    });
    await client.start();
  };
  context.subscriptions.push(
    fileEvents,
    vscode.commands.registerCommand("hsc.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("hsc") && restart()),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) {
    await client.dispose();
  }
}
