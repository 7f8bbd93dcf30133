about: writing and reviewing long documents in an online word processor
screens:
- way: Tools > Proofing
  visits: Open the proofing tools // Bring up the spelling and grammar preferences
  switches:
  - label: Check spelling
    key: proof.spell
    on: Check spelling as I write // Underline my typos // Kindly point out misspelt words
    off: Stop checking spelling // I can spell, so spare me the red squiggles // Misspelt words should go unmarked
  - label: Check grammar
    key: proof.grammar
    on: Check my grammar // Tell me when a sentence is badly formed // Flag faults of tense and agreement
    off: Switch the grammar check off // My fragments are deliberate, so stop querying them // No more advice on sentence structure
  - label: Ignore words in capitals
    key: proof.check_upper
    inverted: yes
    on: Ignore words in capitals // Acronyms shouldn't be flagged as mistakes // Have the checker pass over anything in upper case
    off: Don't ignore words in capitals // Proofread upper-case words like any others // Typos in my all-caps headings slip through, so catch them too
  - label: Smart quotes
    key: proof.curly_quotes
    on: Use smart quotes // Curl my inverted commas as I type // I want proper typographer's quotation marks
    off: Turn off smart quotes // Leave my quotation marks straight // Cease curling the inverted commas
  choices:
  - label: Language
    key: proof.lang
    options:
      English (UK): UK English // British English
      English (US): US English // American English
      French: French
      Spanish: Spanish // Castilian
    goals: Set the proofing language to <value> // Check my writing as <value> // Use the <value> dictionary
  - label: Tone
    key: proof.register
    options:
      Formal: formal // ceremonious
      Neutral: neutral // plain
      Casual: casual // conversational
    goals: Set the tone to <value> // Style advice should aim for <value> prose // Help me to sound <value>
  fields:
  - label: Reviewer initials
    key: proof.initials
    values: EJW // RM // A.K. // TdV
    goals: Change my reviewer initials to <value> // Sign my corrections <value> // My marginal marks should carry the letters <value>
  buttons:
  - label: Recheck document
    saves: proof.rechecked=now
    says: Document rechecked
    goals: Recheck the document // Go through the text for errors once more // Run the proofreader again from the start
- way: Layout > Page setup
  visits: Go to page setup // I should like to see the paper and margin settings
  switches:
  - label: Page numbers
    key: page.numbers
    on: Add page numbers // Number the pages throughout // Readers need folios to refer to, so put them in
    off: Remove page numbers // Leave every page unnumbered // No folios anywhere, please
  - label: Omit number on first page
    key: page.number_first
    inverted: yes
    on: Omit the number on the first page // The title page alone should go unnumbered // Don't print a 1 on the cover
    off: Stop omitting the number on the first page // The title page should be numbered too // Show the folio on the cover as well
  - label: Hyphenation
    key: page.hyphenate
    on: Turn on hyphenation // Let long words break across lines // Divide words at the margin to close up the gaps
    off: Turn off hyphenation // Never split a word between lines // Keep words whole at the right-hand edge
  choices:
  - label: Paper
    key: page.size
    options:
      A4: A4
      A5: A5
      Letter: Letter // US Letter
      Legal: Legal // US Legal
    goals: Set the paper to <value> // This will be printed on <value>, so size it accordingly // Lay the pages out for <value> sheets
  - label: Line spacing
    key: page.leading
    options:
      Single: single // ordinary single
      One and a half: one and a half // 1.5
      Double: double // 2.0
    goals: Make the line spacing <value> // My publisher insists on <value> spacing // Set the text with <value> leading
    implied:
      Double: Leave as much room between the lines as possible
  fields:
  - label: Header
    key: page.header_text
    values: Second draft // Whitcombe, Tides // In confidence // Submission copy
    goals: Set the header to <value> // Put <value> at the top of each page // The running head should be <value>
  - label: Footer
    key: page.footer_text
    values: Not for circulation // Revised in October // Uncorrected proof // Saltmarsh Press
    goals: Set the footer to <value> // Put <value> at the foot of each page // Every sheet should bear <value> along the bottom
- way: Documents
  visits: Open my documents // Show everything I have been writing
  list: documents
  columns: Title | Words | Last opened
  rows:
    Chapter 3, first draft | 6,240 | 8 June: the first draft of chapter 3 // the earlier version of chapter three
    Chapter 3, revised | 5,810 | 2 October: the revised chapter 3 // the reworked third chapter
    Letter to agent | 420 | 14 September: the letter to my agent // the agent letter
    Letter to council | 365 | 27 August: the letter to the council // the council letter
    Synopsis | 980 | 5 October: the synopsis // the plot summary
  asks:
    Words: How many words are in <row> // What length has <row> reached
    Last opened: When was <row> last opened // Tell me when I last looked at <row>
  buttons:
  - label: Save a copy
    saves: copied
    goals: Save a copy of <row> // Duplicate <row> // Before I meddle with <row>, make a spare // Let me have a second <row> to rewrite
  - label: Export PDF
    saves: exported=pdf
    says: PDF ready
    goals: Export <row> as a PDF // Produce a PDF of <row> // I must send <row> in PDF, so convert it // Download <row> in portable document format
  - label: Mark final
    saves: stage=final
    goals: Mark <row> as final // Declare <row> finished // I am done with <row> at last, so record it as complete // Sign off <row>
  - label: Discard
    confirm: Discard this document? It cannot be recovered. > Discard
    saves: removed
    goals: Discard <row> // Delete <row> // Consign <row> to the wastepaper basket // <row> is beyond saving, so destroy it
  switches:
  - label: Track changes
    key: track_changes
    on: Track changes in <row> // Keep a visible record of edits to <row> // Alterations to <row> should appear as redlines
    off: Stop tracking changes in <row> // Let me edit <row> without leaving marks // No further redlining in <row>
  choices:
  - label: Typeface
    key: body_font
    options:
      Serif: serif // a serif face
      Sans: sans // sans serif
      Monospace: monospace // typewriter lettering
    goals: Change the typeface of <row> to <value> // Set <row> in <value> // <row> would read better in <value>, so switch it
  fields:
  - label: Title
    key: title
    values: The Low Tide // Working notes // Fair copy // Autumn version
    goals: Change the title of <row> to <value> // Rename <row> <value> // Henceforth <row> is to be called <value>
  forms:
  - open: New document
    submit: Begin
    says: Document created
    fields:
      Title: Chapter 4 // Acknowledgements // Talk for the library // Author biography
      Word target: 300 // 1500 // 4000 // 7000
    choices:
      Template: Manuscript // Correspondence // Essay
    goals: Create a document titled <Title> // Begin <Title> from the <Template> template // I mean to write <Word target> words, so start a document called <Title> with that target // Using <Template>, set up <Title> with a word target of <Word target>
- way: Review > Suggestions
  visits: Open the suggestions // Let me see the edits my readers have proposed
  list: suggestions
  columns: Suggestion | Reviewer | Page
  rows:
    Replace grey with silver | Harriet | 4: the change from grey to silver // the suggestion to say silver
    Replace grey with ashen | Tobias | 9: the change from grey to ashen // the suggestion to say ashen
    Cut the opening paragraph | Harriet | 1: the cut to the opening paragraph // the proposal to lose the first paragraph
    Cut the closing paragraph | Leonie | 22: the cut to the closing paragraph // the proposal to lose the last paragraph
    Insert a comma after however | Tobias | 13: the comma suggestion // the punctuation fix
  asks:
    Reviewer: Which reviewer made <row> // Who is behind <row>
    Page: What page is <row> on // Whereabouts in the text is <row>
  buttons:
  - label: ✓
    hint: check accept icon
    saves: verdict=accepted
    goals: Accept <row> // Take <row> into the text // I agree with <row>, so apply it // Go along with <row>
  - label: ✗
    hint: cross reject icon
    saves: verdict=rejected
    goals: Reject <row> // Overrule <row> // I prefer my own wording, so refuse <row> // Say no to <row>
  - label: Later
    saves: verdict=deferred
    says: Set aside for later
    goals: Leave <row> for later // Defer <row> // I cannot decide on <row> yet, so set it aside // Postpone <row>
  - label: Thank
    saves: thanked=true
    goals: Thank the reviewer for <row> // Send my thanks for <row> // Show some gratitude for <row> // Let them know I appreciated <row>
  switches:
  - label: Hide from guests
    key: guest_visible
    inverted: yes
    on: Hide <row> from guests // Outside readers are not to see <row> // Conceal <row> from visitors
    off: Stop hiding <row> from guests // Outside readers may see <row> // Reveal <row> to visitors
  choices:
  - label: Importance
    key: weight
    options:
      Minor: minor // trifling
      Moderate: moderate // middling
      Major: major // crucial
    goals: Set the importance of <row> to <value> // Class <row> as <value> // I consider <row> <value>, so rank it thus
  fields:
  - label: Tag
    key: tag
    values: house style // pacing // ask the editor // second pass
    goals: Tag <row> with <value> // File <row> under <value> // Attach the label <value> to <row>
  forms:
  - open: Respond
    submit: Send response
    says: Response sent
    fields:
      Comment: Could you say why? // I had wondered the same // Let us discuss on Friday // See my earlier note
      Copy to: Harriet // Tobias // Leonie // Mr Ashby
    goals: Respond to <row> with <Comment> // Reply <Comment> to <row>, copying in <Copy to> // Beneath <row>, comment <Comment> // With a copy to <Copy to>, answer <row> by saying <Comment>
