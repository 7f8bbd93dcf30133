about: a reader for news feeds and blogs
screens:
- way: Preferences > Reading
  visits: Open the reading preferences // I should like to see the options for how articles are displayed
  switches:
  - label: Mark read on scroll
    key: reader.mark_on_scroll
    on: Mark items read on scroll // Whatever I have scrolled past should count as seen // Clear stories from unread as they go by
    off: Do not mark read on scroll // Merely passing a headline should leave it unread // Things vanish before I have opened them, so stop counting scrolling as reading
  - label: Hide unread counts
    key: reader.show_counts
    inverted: yes
    on: Hide the unread counts // The backlog numbers make me anxious, so take them away // I would rather not know how far behind I am
    off: Unhide the unread counts // Put the numbers back beside my feeds // Let me see how many items are waiting
  - label: Load images
    key: reader.load_img
    on: Load images // Articles should come with their pictures // Restore the photographs and illustrations
    off: Do not load images // Give me text alone // My connection is feeble, so skip the pictures
  - label: Oldest first
    key: reader.sort_desc
    inverted: yes
    on: Sort oldest first // Let me read in chronological order // Begin with the earliest story
    off: Switch off oldest first // The latest stories belong at the top // Use reverse chronological order
  choices:
  - label: Layout
    key: reader.layout
    options:
      Headlines: headlines // bare titles
      Cards: cards // tiles
      Full text: full text // complete articles
    goals: Set the layout to <value> // Present my stories as <value> // I find <value> easiest to skim, so use that view
  - label: Typeface
    key: reader.font
    options:
      Serif: serif // a bookish serif
      Sans: sans // sans-serif
      Mono: mono // fixed-width
    goals: Change the typeface to <value> // Set articles in <value> // My eyes prefer <value> lettering
    implied:
      Mono: Make articles look as though they came off a typewriter
  fields:
  - label: Muted phrase
    key: filter.mute_phrase
    values: sponsored // transfer rumours // horoscope // royal wedding
    goals: Mute the phrase <value> // Spare me anything that mentions <value> // I have read quite enough about <value>, so filter it out
- way: Preferences > Sync and digest
  visits: Go to sync and digest // Find the page that governs fetching and the summary email
  switches:
  - label: Email digest
    note: A morning round-up of unread items
    key: digest.enabled
    on: Turn on the email digest // Post me a round-up each morning // I seldom visit, so send a summary to my inbox
    off: Turn off the email digest // No further round-ups by email, thank you // Cease the morning summary altogether
  - label: Skip digest at weekends
    key: digest.weekends
    inverted: yes
    on: Skip the digest at weekends // Confine the round-up to working days // No summary on Saturday or Sunday
    off: Stop skipping the digest at weekends // I want the round-up seven days a week // Saturdays and Sundays should have a summary too
  - label: Strip tracking from links
    key: sync.strip_utm
    on: Strip tracking from links // Clean the marketing tags out of addresses // Publishers need not learn where my clicks came from
    off: Do not strip tracking from links // Leave addresses exactly as published // Tidying the URLs breaks some of them, so desist
  choices:
  - label: Default refresh
    key: sync.interval_min
    options:
      15 minutes: every 15 minutes // four times an hour
      Hourly: hourly // once an hour
      Daily: daily // once a day
    goals: By default, refresh <value> // Feeds without a schedule of their own should be checked <value> // As a general rule, look for new posts <value>
  - label: Purge read items after
    key: sync.retention
    options:
      1 week: a week // seven days
      1 month: a month // thirty days
      1 year: a year // twelve months
    goals: Purge read items after <value> // Retain what I have finished for <value> // Old articles may be thrown out once <value> has passed
    implied:
      1 year: Hold on to finished articles for as long as is allowed
  fields:
  - label: Digest address
    key: digest.to
    values: edith@example.org // e.marlowe@example.com // reading@example.net // study@example.org
    goals: Change the digest address to <value> // The round-up ought to go to <value> // Redirect my morning summary to <value>
  - label: E-reader address
    key: export.ereader_to
    values: slate41@example.net // bedside@example.org // inkpad@example.com // em-books@example.net
    goals: Set the e-reader address to <value> // My e-ink tablet receives mail at <value> // Articles bound for my book reader should go to <value>
  buttons:
  - label: Export OPML
    saves: export.opml=now
    says: Subscriptions exported
    goals: Export my OPML // Give me a backup of everything I follow // I need my subscription list as a file
- way: Subscriptions
  visits: Open my subscriptions // List the sites I follow
  list: feeds
  columns: Feed | Unread | Last post
  rows:
    Wexcombe Courier - News | 212 | 10 minutes ago: the Courier's news feed // Wexcombe Courier News
    Wexcombe Courier - Sport | 87 | 2 hours ago: the Courier's sport feed // the sports pages
    Marginal Gloss | 4 | Tuesday: the main Marginal Gloss blog // the posts feed of Marginal Gloss
    Marginal Gloss - Comments | 39 | Yesterday: the Marginal Gloss comments // the comments feed
    The Damp Allotment | 11 | Last month: The Damp Allotment // the gardening blog
  asks:
    Unread: How many unread items has <row> // How far behind am I with <row>
    Last post: When was the last post on <row> // How recently did <row> publish
  buttons:
  - label: ⟳
    hint: refresh reload icon
    saves: fetched_at=now
    goals: Refresh <row> // See whether <row> has anything new // Fetch <row> this instant // <row> looks stale, so reload it
  - label: Mark all read
    saves: unread=0
    says: All caught up
    goals: Mark all of <row> read // I shall never catch up with <row>, so clear the backlog // Treat everything in <row> as seen // Bring the unread count of <row> to nil
  - label: Snooze 7 days
    saves: snoozed=7d
    goals: Snooze <row> // Give me a week's peace from <row> // Rest <row> for seven days // I want a short holiday from <row> without leaving it
  - label: Unsubscribe
    confirm: Unsubscribe? Saved articles will be kept. > Unsubscribe
    saves: removed
    goals: Unsubscribe from <row> // I no longer wish to follow <row> // <row> has gone downhill, so drop it // Be rid of <row> for good
  switches:
  - label: Notify
    key: push
    on: Notify me about <row> // Alert me the moment <row> publishes // I must not miss a post from <row>
    off: Do not notify me about <row> // <row> may publish without interrupting me // End the pop-ups from <row>
  choices:
  - label: Refresh
    key: interval_min
    options:
      15 minutes: every 15 minutes // four times an hour
      Hourly: hourly // once an hour
      Daily: daily // once a day
    goals: Have <row> refresh <value> // Poll <row> <value> // It will do to check <row> <value>
  - label: Folder
    key: folder_id
    options:
      Essentials: Essentials // the essentials folder
      Weekend: Weekend // my weekend folder
      Probation: Probation // the probation folder
    goals: File <row> in <value> // <row> belongs under <value> // Shift <row> into <value>
  fields:
  - label: Custom title
    key: title_override
    values: Parish pump // Tea break // Odds and ends // Morning papers
    goals: Give <row> the custom title <value> // Rename <row> as <value> // In the sidebar, <row> should read <value>
  forms:
  - open: Add feed
    submit: Subscribe
    says: Subscribed
    fields:
      URL: owls.example.org/rss // example.com/atom.xml // slowtrains.example.net/feed // example.org/blog/feed
      Title: Night Notes // Branch Lines // Kitchen Physics // Letters from Leith
    choices:
      Folder: Essentials // Weekend // Probation
    goals: Subscribe to <URL> // Follow <URL> under the title <Title> // Into <Folder>, add the feed at <URL> // I have discovered <Title> at <URL> and want it in <Folder>
- way: Read later
  visits: Go to Read later // Show the articles I put by
  list: saved_items
  columns: Headline | Author | Reading time
  rows:
    A history of the footnote, part 1 | Cecily Orme | 14 min: part 1 of the footnote history // the first footnote essay
    A history of the footnote, part 2 | Cecily Orme | 18 min: part 2 of the footnote history // the second footnote essay
    Council approves new bridge | Tom Adair | 3 min: the story on the bridge's approval // Council approves new bridge
    Council delays new library | Nasreen Haq | 4 min: the library story // the piece about the council's delay
    In defence of slugs | Wilf Garrow | 7 min: In defence of slugs // the slug article
  asks:
    Author: Who is the author of <row> // Who wrote <row>
    Reading time: What is the reading time of <row> // How many minutes should I allow for <row>
  buttons:
  - label: Archive
    saves: state=archived
    goals: Archive <row> // I have finished <row>, so file it away // Take <row> off the pile but keep it // Put <row> into storage
  - label: 🗑
    hint: bin icon delete
    saves: removed
    goals: Delete <row> // Throw <row> away // <row> is not worth keeping // Consign <row> to the bin
  - label: Send to e-reader
    saves: sent_to_device=true
    says: On its way to your device
    goals: Send <row> to my e-reader // I would like <row> on the e-ink tablet // Deliver <row> to my book reader // Push <row> to my reading device for the train
  - label: Fetch full text
    saves: fulltext=fetched
    goals: Fetch the full text of <row> // <row> is cut short, so get the rest // Retrieve the whole of <row> // I have only an excerpt of <row> and want it complete
  switches:
  - label: On public page
    key: is_shared
    on: Put <row> on my public page // Recommend <row> to my followers // Let the world see that I saved <row>
    off: Take <row> off my public page // Withdraw my recommendation of <row> // Nobody else need know I saved <row>
  choices:
  - label: Resurface
    key: remind_at
    options:
      Tonight: tonight // this evening
      Tomorrow: tomorrow // in a day's time
      Next week: next week // in a week's time
    goals: Resurface <row> <value> // Remind me of <row> <value> // Bring <row> back to my attention <value>
  fields:
  - label: Tag
    key: tag
    values: research // for Hugh // long reads // newsletter fodder
    goals: Tag <row> with <value> // Put the label <value> on <row> // Classify <row> as <value>
  forms:
  - open: Email article
    submit: Send
    says: Article sent
    fields:
      Recipient: hugh@example.org // b.lindqvist@example.com // editor@example.net // prue@example.com
      Covering note: Thought of you // As discussed // See the last paragraph // Do you believe this
    goals: Email <row> to <Recipient> // Forward <row> to <Recipient> with the note <Covering note> // Write <Covering note> and send <Recipient> <row> // <Recipient> would enjoy <row>, so pass it on
