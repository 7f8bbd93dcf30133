# The 62 training tasks of BrowserGym's split, which keeps similar tasks on one side (browsergym-experiments 0.14.3).
_target_: parser_agent.components.MiniWoBSuite
tasks: [
  book-flight, book-flight-nodelay, buy-ticket, choose-date, choose-date-easy, choose-date-medium,
  choose-date-nodelay, circle-center, click-checkboxes, click-checkboxes-large, click-checkboxes-soft,
  click-checkboxes-transfer, click-collapsible, click-collapsible-2, click-collapsible-2-nodelay,
  click-collapsible-nodelay, click-dialog, click-dialog-2, click-option, click-shades, click-test-2,
  click-test-transfer, count-shape, daily-calendar, drag-box, drag-items, drag-shapes, drag-shapes-2,
  drag-single-shape, drag-sort-numbers, draw-circle, draw-line, enter-date, enter-password, enter-text, enter-text-2,
  enter-text-dynamic, enter-time, find-midpoint, focus-text, focus-text-2, form-sequence, identify-shape, login-user,
  login-user-popup, multi-layouts, multi-orderings, navigate-tree, odd-or-even, read-table, read-table-2,
  search-engine, text-editor, text-transform, unicode-test, use-autocomplete, use-autocomplete-nodelay,
  use-colorwheel, use-colorwheel-2, use-slider, use-slider-2, visual-addition
]
