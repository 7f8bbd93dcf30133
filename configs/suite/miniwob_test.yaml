# The 63 test tasks of BrowserGym's split, which keeps similar tasks on one side (browsergym-experiments 0.14.3).
_target_: parser_agent.components.MiniWoBSuite
tasks: [
  ascending-numbers, bisect-angle, choose-list, click-button, click-button-sequence, click-color, click-link,
  click-menu, click-menu-2, click-pie, click-pie-nodelay, click-scroll-list, click-shape, click-tab, click-tab-2,
  click-tab-2-easy, click-tab-2-hard, click-tab-2-medium, click-test, click-widget, copy-paste, copy-paste-2,
  count-sides, drag-circle, drag-cube, drag-items-grid, email-inbox, email-inbox-delete, email-inbox-forward,
  email-inbox-forward-nl, email-inbox-forward-nl-turk, email-inbox-important, email-inbox-nl-turk,
  email-inbox-noscroll, email-inbox-reply, email-inbox-star-reply, find-greatest, find-word, form-sequence-2,
  form-sequence-3, generate-number, grid-coordinate, guess-number, highlight-text, highlight-text-2, hot-cold,
  number-checkboxes, order-food, phone-book, resize-textarea, right-angle, scroll-text, scroll-text-2, sign-agreement,
  simple-algebra, simple-arithmetic, social-media, social-media-all, social-media-some, stock-market, terminal,
  tic-tac-toe, use-spinner
]
