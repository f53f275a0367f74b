-- Edits Main.hs through Neovim's own client of the language server; lsp.rs writes the files and checks the result.
local patience = 300000
local buffer = vim.api.nvim_get_current_buf()
local client = vim.lsp.start_client({ name = "hsc", cmd = { vim.env.HSC, "lsp" }, root_dir = vim.fn.getcwd() })
vim.lsp.buf_attach_client(buffer, client)

local function wait_for_diagnostics(count)
  assert(vim.wait(patience, function() return #vim.diagnostic.get(buffer) == count end), "no diagnostics came")
  return vim.diagnostic.get(buffer)
end

local function ask(method, more)
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
  local answer = vim.lsp.buf_request_sync(buffer, "textDocument/" .. method, params, patience)[client]
  return assert(answer.result, vim.inspect(answer))
end

vim.api.nvim_buf_set_lines(buffer, 3, 3, true, { 'wrong = ("😀", not "x")' })
local found = wait_for_diagnostics(1)[1]
assert(found.lnum == 3 and found.col == #'wrong = ("😀", not ', vim.inspect(found))
vim.api.nvim_buf_set_lines(buffer, 3, 4, true, {})
wait_for_diagnostics(0)

vim.fn.search("map \\zsarea")
assert(ask("hover").contents.value:find("area :: Shape -> Double", 1, true))
assert(ask("definition").uri:find("/Shapes.hs$"))
vim.lsp.util.apply_workspace_edit(ask("rename", { newName = "size" }), "utf-16")
vim.cmd("wall | qall")
