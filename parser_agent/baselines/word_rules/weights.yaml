# The numbers of the word rules. A config changes any of them, as in word_rules.weights.prior.gain=3.
# A "term" is a word's stem. "Credit" is how fully something accounts for a term of the goal, from 0 to 1.

goal:                       # what a term of the goal weighs
  quoted: 1.5
  plain: 1.0
  interface: 0.15
  synonym_credit: 0.7

values:                     # how sure it is that a stretch of the goal is meant to be entered; a quoted one is 1
  shaped: 0.9               # a date, a time, an email or web address
  code: 0.8
  number: 0.7
  street: 0.7
  name: 0.6
  message: 0.6
  after_label: 0.6
  spelled_number: 0.5
  phrase: 0.35
  first_word: 0.3           # of such a phrase
  search_phrase: 0.3
  search_phrase_word: 0.05  # more for each of its first three words
  sure: 0.7                 # from here up a value counts as sure
  loose: 0.5                # below this it counts as loose
  page_asked: 0.9           # a value on the page, after a key that the goal names
  page_field: 0.8           # in a field, where the goal copies
  page_likely: 0.6
  page_unlikely: 0.3
  cue_after: 0.8            # a word after a value, as a cue to its field; one before it is 1
  cue_after_shared: 0.7     # times this if another value follows
  cue_decay: 0.8            # for each word further away

fields:                     # how well a value fits a field
  names_a_control: 0.45     # times this for a value that is a control's label
  base: 0.45
  base_shaped: 0.6
  wrong_shape: 0.1
  wrong_shape_cue: 0.3
  best_cue: 0.85
  further_cue: 0.15
  interface_cue: 0.4
  synonym_cue: 0.7
  search_cue: 0.3
  other_spelling: 0.8
  uncued_password: 0.2
  uncued_filled: 0.4
  secret_name_cue: 0.6
  secret_in_password: 0.5
  secret_elsewhere: 0.8     # the cue that a secret needs on a page with no password field

intent:                     # the credit of an action, before it is taken
  label_floor: 0.35         # a label counts from this, and more the less it says that the goal does not
  label_precision: 0.65
  label_as_phrase: 0.95
  label_as_terms: 0.9
  label_completes: 0.9      # a suggestion that completes a quoted value
  hint_beside_name: 0.25
  hint_alone: 0.8
  row_beside_label: 0.8
  row_alone: 0.3
  wrong_row: 0.3
  field_label: 0.9
  copied: 0.6
  respelt: 0.3
  option_alone: 0.85
  means_only: 0.5           # a search, a link or a hover: the page must still show that the thing was reached
  link_address: 0.5
  other_write: 0.3          # a button that writes something else
  long_toggle_label: 0.3
  toggle_label_share: 0.6
  scroll_until: 0.2
  opens_picker: 0.2
  highlight: 0.5
  click_on_dragged: 0.3
  drag_thing_only: 0.5
  drag_unnamed: 0.3
  drag_reversed: 0.1
  position_named: 0.95      # "the third row", on a row
  position_only: 0.5
  month_turn: 0.85
  month_distance: 0.06
  guess_trusted: 0.85       # an element that may be no control
  guess_doubted: 0.3
  well_marked_controls: 8   # a page with this many links and buttons has its guesses doubted

sends:                      # how much an action looks like the one that submits; a button that says so is 1
  submit: 0.9
  enter: 0.9
  named_button: 0.9
  link: 0.8
  wrong_row: 0.4
  other_button: 0.3
  surely: 0.8               # the levels at which the rules take it for one
  maybe: 0.5

progress:                   # how far the goal has come
  given: 0.3                # the weight left to a term that the first page's headings show
  headline: 0.9             # the credit for a term that a page shows
  body: 0.35
  unseen_click: 0.5         # a click that the goal asks for, and that changes nothing in sight
  one_more_gain: 0.8
  met: 0.6                  # the credit at which a term counts as met
  useful_gain: 0.1
  useful_second_write: 0.6
  serving_gain: 0.3
  step_ahead: 0.7           # the share that is unsent while a Next button waits
  step_cost: 0.01
  idle_cost: 0.04
  stray_edit_cost: 0.08
  stray_write_cost: 0.15
  after_sending_cost: 0.03
  harm_cost: 0.25
  one_more_refund: 0.04

answers:                    # the score of a stretch of text as the answer
  wrong_shape: 0.6
  second_shape: 0.1
  line_before: 0.6
  heading: 0.5
  is_a_label: 0.4

kinds:                      # the prior's logit for each kind of action
  click: 0.0
  double_click: 0.0
  right_click: -0.5
  upload: 0.0
  type: -0.7
  select: -1.2
  check: -0.5
  press: -1.5
  hover: -1.0
  scroll: -1.0
  drag: -1.5
  back: -1.5
  wait: -1.0
  slide: -0.7
  highlight: -0.5
  click_away: 1.5

prior:                      # added to that logit
  gain: 3.6                 # times log(1 + gain_scale * the action's new credit)
  gain_scale: 1.5
  worth_doing: 0.35         # a gain of about a third of one of the goal's words
  harm: -3
  tried_here: -4
  tried_elsewhere: -1.5
  back_after_failure: 2
  undoes_edit: -3
  useful_edit: 1.2
  guess: -3.5
  guess_trust: 3
  guessed_gesture: -1.5
  goal_s_verb: 1.2
  calendar: 2
  in_dialog: 0.7
  just_appeared: 0.6
  leaves_unsent: -1.0
  sends_unfilled: -2.0
  sends_nothing: -0.5
  sends_edited: 4
  sends_other_form: 0.5
  search: -1.0
  search_when_lost: 2.5
  seen_link: -2.5
  next_page: 1
  next_page_missing: 2.5
  unfolds: 1.5
  reveals: 1.5
  form_missing: 0.8         # a form is worth opening once less than this of the goal is missing
  answer: -3
  answer_score: 9
  stop: -3.5
  stop_finished: 8
  stop_gain_left: -2
  finished_sent: 0.35
  finished_feedback: 0.15
  finished_undone: 0.3

reward:
  floor: 0.1                # the value of having done nothing, so that harm can rank below it
  ceiling: 0.99
  coverage: 0.7
  unsent: -0.4
  sent: 0.02
  sent_coverage: 0.1
  success: 0.05
  failure: -0.03
  failure_coverage: -0.35
  cost: 0.3
  cost_coverage: 0.7
  undone: -0.03
  undone_coverage: -0.5
  question: 0.4             # what is left of the above where the goal is a question
  answer: 0.55
