about: building an online registration form and handling its submissions
screens:
- way: Setup > Behavior
  visits: Open the behavior setup // Take me to the rules for filling out the form
  switches:
  - label: Accepting responses
    key: form.closed
    inverted: yes
    on: Start accepting responses // Open registration // We're ready for people to sign up, so let them
    off: Stop accepting responses // We're full, so close the form // Nobody else should be able to register
  - label: One response per person
    key: form.singleSubmit
    on: Limit it to one response per person // People are signing up twice, so prevent that // Block repeat submissions
    off: Remove the one response per person limit // Let the same person submit several times // Parents need to fill it out once per kid, so allow repeats
  - label: Hide progress bar
    key: form.showProgress
    inverted: yes
    on: Hide the progress bar // Don't show people how much is left // Take the completion meter off the form
    off: Unhide the progress bar // Let people see how far along they are // Display a completion meter
  - label: Required by default
    key: form.defaultRequired
    on: Make questions required by default // Anything I add from here on should be mandatory // New questions shouldn't start out skippable
    off: Turn off required by default // New questions should start out optional // Stop making everything I add mandatory
  choices:
  - label: Layout
    key: form.layout
    options:
      Single page: a single page // one long scroll
      Sections: sections // grouped steps
      Cards: cards // one question per screen
    goals: Change the layout to <value> // Present the form as <value> // Respondents should get <value>
  - label: Spam check
    key: form.botGuard
    options:
      Invisible: invisible // behind-the-scenes
      Checkbox: checkbox // tick-box
      Puzzle: puzzle // picture challenge
    goals: Use the <value> spam check // Screen out bots with the <value> test // Human verification should be the <value> kind
  fields:
  - label: Submit button text
    key: form.submitLabel
    values: Count me in // Register // Save my spot // All done
    goals: Set the submit button text to <value> // The final button should say <value> // Have people click <value> to finish
- way: Setup > After submit
  visits: Go to the after submit setup // Show what happens once somebody finishes the form
  switches:
  - label: Email respondent
    key: after.receipt
    on: Email the respondent after they submit // Registrants should get a confirmation message // Send people a receipt for signing up
    off: Don't email the respondent // Registrants no longer need a confirmation message // Cut out the sign-up receipts
  - label: Email me
    key: after.ownerAlert
    on: Email me after each submission // I want to know whenever somebody signs up // Alert me to new entries
    off: Don't email me after submissions // I get forty sign-up alerts a day, so end them // Leave my own inbox out of it
  - label: Allow edits
    note: Respondents can change their answers later
    key: after.editable
    on: Allow edits after submitting // Let people go back and fix their answers // Registrants should be able to revise what they sent
    off: Disallow edits after submitting // Answers are final once sent // Keep people from changing their entries
  choices:
  - label: Keep data for
    key: after.retention
    options:
      3 months: 3 months // a quarter
      1 year: 1 year // twelve months
      5 years: 5 years // half a decade
    goals: Keep data for <value> // Purge entries once they're older than <value> // Our retention period is <value>, so set that
    implied:
      3 months: Hold on to people's answers for the shortest time allowed
  - label: Then show
    key: after.screen
    options:
      Thank-you page: the thank-you page // a word of thanks
      Answer summary: the answer summary // a recap of their answers
      Blank form: a blank form // a fresh copy of the form
    goals: After submit, show <value> // People should land on <value> when they finish // End with <value>
  fields:
  - label: Thank-you message
    key: after.thanks
    values: See you on race day! // You're on the list // Thanks a million // We'll be in touch
    goals: Change the thank-you message to <value> // Thank people with the words <value> // The closing note should read <value>
  - label: Reply-to
    key: after.replyTo
    values: race@example.org // help@example.com // coach@example.net // office@example.org
    goals: Set the reply-to address to <value> // If someone answers the confirmation, it should reach <value> // Route replies to <value>
  buttons:
  - label: Send sample
    saves: after.sampleSent=now
    says: Sample sent
    goals: Send a sample // Mail me one example of the confirmation // Do a dry run of the receipt email
- way: Build > Questions
  visits: Open the questions // Let me see what the form asks
  list: questions
  columns: Question | Page | Skip rate
  rows:
    Your phone number | About you | 6%: the question asking for the runner's own phone // the Your phone number field
    Emergency contact phone | Safety | 11%: the emergency phone question // the field for the emergency contact's number
    Emergency contact name | Safety | 9%: the emergency contact name question // the field for who to call in an emergency
    T-shirt size | Extras | 2%: the T-shirt question // the shirt size field
    How did you hear about us? | Wrap-up | 48%: the question on how people heard about us // the referral question
  asks:
    Page: Which page is <row> on // In what part of the form does <row> appear
    Skip rate: What's the skip rate for <row> // How often is <row> left blank
  buttons:
  - label: ↑
    hint: arrow move up icon
    saves: order=up
    goals: Move <row> up // Ask <row> one step sooner // Bump <row> a spot higher // Swap <row> with the one above
  - label: ↓
    hint: arrow move down icon
    saves: order=down
    goals: Move <row> down // Ask <row> one step later // Nudge <row> a spot lower // Swap <row> with the one below
  - label: Copy
    saves: copied
    goals: Copy <row> // Duplicate <row> // I need another just like <row> // Make a second version of <row>
  - label: Delete
    confirm: Delete this question and its answers? > Delete question
    saves: removed
    goals: Delete <row> // Take <row> off the form for good // The form's too long, so cut <row> // Get rid of <row>
  switches:
  - label: Required
    key: optional
    inverted: yes
    on: Make <row> required // Nobody gets to skip <row> // Insist on an answer to <row>
    off: <row> shouldn't be required // Make <row> optional // It's okay to leave <row> blank
  choices:
  - label: Type
    key: inputType
    options:
      Short text: short text // a one-line box
      Paragraph: a paragraph // a multi-line box
      Dropdown: a dropdown // a pick list
    goals: Change the type of <row> to <value> // Turn <row> into <value> // People should answer <row> with <value>
  fields:
  - label: Help text
    key: helpText
    values: We never share this // Ask us if unsure // Used on race day only // Please double-check
    goals: Set the help text of <row> to <value> // Under <row>, explain <value> // Add the hint <value> to <row>
  forms:
  - open: Add question
    submit: Add to form
    says: Question added
    fields:
      Prompt: Team name // Expected finish time // Food allergies // Home town
      Placeholder: Type here // Best guess is fine // Your answer // Keep it brief
      Max length: 40 // 80 // 200 // 500
    goals: Add a question for <Prompt> // Also ask people for <Prompt>, up to <Max length> characters // New field with placeholder <Placeholder> and prompt <Prompt> // Collect <Prompt> too, max length <Max length>, showing <Placeholder> while empty
- way: Results > Submissions
  visits: Open the submissions // Show me who has filled out the form
  list: submissions
  columns: Name | Event | Submitted | Shirt
  rows:
    Marcus Bell | 5K | April 2 | Large: Marcus Bell's 5K entry // the 5K sign-up from Marcus
    Marcus Bell | 10K | April 4 | Medium: Marcus Bell's 10K entry // the 10K sign-up from Marcus
    Tessa Nguyen | 10K | April 3 | Small: Tessa's submission // the entry from Tessa Nguyen
    Joy Okafor | Fun run | April 6 | Youth: Joy Okafor's response // the fun run entry
    Hank Dillard | 5K | April 9 | XL: Hank's registration // what Hank Dillard sent in
  asks:
    Submitted: When was <row> submitted // What day did <row> arrive
    Shirt: Which shirt is on <row> // Look up the tee size in <row>
  buttons:
  - label: Accept
    saves: decision=accepted
    goals: Accept <row> // Approve <row> // <row> looks good, so okay it // Say yes to <row>
  - label: Decline
    confirm: Decline this submission? The sender will be told. > Decline
    saves: decision=declined
    goals: Decline <row> // Reject <row> // We have to say no to <row> // Turn <row> away
  - label: Waitlist
    saves: decision=waitlisted
    says: Moved to the waitlist
    goals: Waitlist <row> // Put <row> on standby // Hold <row> until a spot opens // <row> goes on the reserve list
  - label: Erase
    confirm: Erase this submission permanently? > Erase
    saves: removed
    goals: Erase <row> // Delete <row> from our records // Purge all the data in <row> // We were asked to forget <row>, so wipe it
  switches:
  - label: Read
    key: unread
    inverted: yes
    on: Mark <row> as read // I've already looked at <row>, so note that // <row> shouldn't show as new
    off: Mark <row> as unread // Make <row> look new again // Set <row> back to unseen
  choices:
  - label: Payment
    key: payState
    options:
      Paid: paid // settled
      Due: due // still owing
      Waived: waived // free of charge
    goals: Set payment on <row> to <value> // Record <row> as <value> // The fee for <row> is <value>, so log that
  fields:
  - label: Bib number
    key: bibNo
    values: 104 // 377 // 512 // 860
    goals: Set the bib number of <row> to <value> // Assign bib <value> to <row> // <row> gets race number <value>
  forms:
  - open: Enter manually
    submit: Save entry
    says: Entry saved
    fields:
      Name: Carla Ruiz // Ben Sato // Odell Grant // Fran Kowalski
      Phone: 555-0117 // 555-0163 // 555-0128 // 555-0185
    choices:
      Event: 5K // 10K // Fun run
    goals: Manually enter a submission for <Name> // Sign <Name> up for the <Event> // Key in a paper form with phone <Phone> and name <Name> // <Name> called from <Phone> to join the <Event>, so add the entry
