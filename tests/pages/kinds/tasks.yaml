# Other pages of the hard pages' kinds.
tasks:
- name: closed-shadow-form
  url: closed-shadow-form.html
  goal: Subscribe with the address "kim@example.org".
  check:
    js: window.passed === true
  max_steps: 6
- name: frame-editor
  url: frame-editor.html
  goal: Write "See you soon" in the message and send it.
  check:
    js: window.passed === true
  max_steps: 6
- name: custom-select
  url: custom-select.html
  goal: Choose Norway as the country and continue.
  check:
    js: window.passed === true
  max_steps: 6
- name: endless-feed
  url: endless-feed.html
  goal: Open the post called "Harvest report".
  check:
    js: window.passed === true
  max_steps: 6
- name: two-level-hover
  url: two-level-hover.html
  goal: Open Reports, then Yearly, and choose Taxes.
  check:
    js: window.passed === true
  max_steps: 6
- name: code-boxes
  url: code-boxes.html
  goal: Enter the verification code "4827" and verify.
  check:
    js: window.passed === true
  max_steps: 6
- name: pointer-drag
  url: pointer-drag.html
  goal: Move Pears to the Basket.
  check:
    js: window.passed === true
  max_steps: 6
- name: double-click
  url: double-click.html
  goal: Rename the file draft.txt to "final.txt".
  check:
    js: window.passed === true
  max_steps: 6
- name: late-button
  url: late-button.html
  goal: Download the statement.
  check:
    js: window.passed === true
  max_steps: 6
- name: tag-input
  url: tag-input.html
  goal: Add the tag "urgent" and save.
  check:
    js: window.passed === true
  max_steps: 6
- name: drop-zone
  url: drop-zone.html
  goal: Upload "receipt.txt".
  check:
    js: window.passed === true
  max_steps: 6
  files:
  - receipt.txt
- name: row-hover-actions
  url: row-hover-actions.html
  goal: Archive the mail from the library.
  check:
    js: window.passed === true
  max_steps: 6
- name: japanese
  url: japanese.html
  goal: 名前に「山田」と入力して保存してください。
  check:
    js: window.passed === true
  max_steps: 6
- name: star-rating
  url: star-rating.html
  goal: Rate it 4 stars and submit.
  check:
    js: window.passed === true
  max_steps: 6
