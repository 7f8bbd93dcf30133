# What words mean to the word rules. They are English: in other languages only the goal's own words count.
# A config changes any entry, as in word_rules.words.forward="submit speichern weiter". Words are compared by stem.
words:
  # They say how to act, and not on what.
  interface: >
    click press tap hit select choose pick enter type fill input write set make go navigate visit open find use put
    turn check tick button link field box textbox text page menu option item list dropdown checkbox radio icon form
    word named called labelled labeled titled following below above value want need like get show view see tell
  # A button made of these completes what was begun. It may also hold the fillers.
  forward: submit save apply ok okay confirm continue next proceed finish done yes
  forward_fillers: changes step
  # With `forward`: a button that submits what was entered.
  sends: send post create add update search go find login signin signup register book order place publish subscribe change
  # A button with one of these does something new, which the goal must have asked for.
  commits: add create buy order place checkout post publish subscribe attach upload
  # A goal with a word from these three asks for a write.
  changes: set change edit rename update modify close mark
  destroys: delete remove logout signout erase destroy unsubscribe deactivate
  creates: add create new post send buy order book
  opens_a_form: edit modify change rename manage actions
  retreats: cancel reset clear discard revert undo back close dismiss no deny previous
  unfolds: more expand
  search: search query find filter keyword lookup q
  drags: drag move sort reorder rearrange drop
  highlights: highlight
  uploads: attach upload browse choose file photo image document import
  clears: clear empty erase blank
  to_the_end: scroll bottom end
  every: all every each both
  # A field with one of these takes the value of another again.
  repeats: confirm confirmation verify repeat again retype
  # A goal with these may want a value from the page entered.
  copies: copy paste shown displayed below above
  enters: enter type fill input put use apply redeem submit search look code number value
  # Labels of the fields for each kind of value.
  password_field: password passphrase
  email_field: email mail
  url_field: url website link address
  date_field: date day birthday dob due
  time_field: time start end hour
  number_field: number quantity qty amount age phone tel count price zip postcode
  # A date picker's buttons.
  earlier: prev previous earlier
  later: next later
  # Appearance.
  large: large larger largest big bigger biggest
  small: small smaller smallest little
  figures: circle rectangle triangle polygon

# Regular expressions, in any case. CLAUSE stands for `clause`, and PHRASE_END for `phrase_end`.
patterns:
  success: >-
    \b(success\w*|thank(s| you)|saved|created|added|updated|sent|submitted|confirmed|completed?|done|applied|placed|posted|booked|welcome|congratulations)\b
  failure: >-
    \b(error|invalid|incorrect|incomplete|wrong|failed|is required|are required|missing|must|cannot|can't|unable|denied|forbidden|try again|unchanged|not (found|valid|allowed|recogni[sz]ed|available)|no (results?|match\w*)|nothing to)\b
  clause: >-
    (.*?)(?=[.;]|,? (?:and )?then\b|, (?:and|but)\b| and (?:click|press|save|submit|turn|check|select)\b|$)
  forbids: >-
    \b(?:do not|don['’]t|never|without|except|but not|other than|leave(?=.* (?:as|alone|un\w+))|, not)\bCLAUSE
  switches_off: >-
    \b(?:un(?:check|tick|select|subscribe)|deselect|disable|(?:turn|switch) off|opt out)\bCLAUSE|\b(?:turn|switch) (.*?) off\b
  question: >-
    [?？]\s*$|(?:^|[.,] |and )(?:what|which|who|when|where|how (?:many|much|long|old)|tell me|find out|report)\b
  asks_for_amount: how much|price|cost|total
  asks_for_email: e-?mail
  asks_for_time: \bwhen\b|date|what time
  asks_for_number: how (?:many|long|old)|number|year
  phrase_end: >-
    (?=\s+(?:and|then|in|into|to|as|with|on|for|from|at|by)\b|[,;]|[.!?](?:\s|$)|$)
  introduces_value: >-
    \b(?:for|named|called|titled|to|as|is|type|enter|write|look up|about)\s+(?:(?:the|an?)\s+)?(?=(.+?)PHRASE_END)
  value_after_label: >-
    (?:\s+(?:to|as|is|of|with)\b|\s*[:=])?\s+(.+?)PHRASE_END
  message: >-
    (?:\b(?:saying|says|reading)\s+|:\s+)(.+?)\.?$
  writes_value: \b(?:add|create|new|change|rename|set|edit|update|write|post|reply|review|comment)\b
  searches_value: \b(?:search|find|look up)\b[^.,]{0,24}$
  before_new_value: >-
    \b(?:to|as|is|named|called|titled|saying|name|title|summary|subject|comment|reply|message|note|body|text|description):?$
  field_follows: \s*(?:in|into|as|for|to)\b
  next_page: ^(?:>|›|»|(?-i:Next page))$
