about: writing, publishing and moderating a food and gardening blog
screens:
- way: Settings > Discussion
  visits: Open the discussion settings // Take me to where the rules for commenting are set
  switches:
  - label: Allow comments
    note: Applies to the whole site
    key: discussion.enabled
    on: Allow comments across the site // Let readers have their say anywhere on the blog // Bring commenting back site-wide
    off: Stop allowing comments on the site // I've had enough of the bickering, so shut commenting down everywhere // Make the whole blog comment-free
  - label: Allow guest comments
    key: discussion.loginRequired
    inverted: yes
    on: Allow guest comments // People shouldn't need an account to comment // Let visitors reply without logging in
    off: Disallow guest comments // Only signed-in readers should be able to comment // No more commenting without an account
  - label: Hold comments with links
    key: discussion.holdLinks
    on: Hold comments with links // I'd like to vet any comment containing a URL before it appears // Queue up replies that link elsewhere
    off: Stop holding comments with links // A URL shouldn't land a comment in the queue // Let replies containing web addresses straight through
  - label: Hide avatars
    key: discussion.showAvatars
    inverted: yes
    on: Hide avatars // Take the little profile pictures off the comments // I'd rather not see commenters' faces
    off: Unhide avatars // Put a picture next to each commenter // Show readers' profile photos again
  choices:
  - label: Auto-close after
    key: discussion.closeAfterDays
    options:
      14 days: 14 days // a fortnight
      30 days: 30 days // a month
      90 days: 90 days // three months
    goals: Auto-close comments after <value> // Give readers <value> to comment on each post // Threads should lock once they are <value> old
    implied:
      90 days: Leave comment threads open for as long as I can
  - label: Comment order
    key: discussion.sort
    options:
      Newest first: newest first // latest on top
      Oldest first: oldest first // earliest on top
      Most liked: most liked first // best rated on top
    goals: Set the comment order to <value> // List readers' replies <value> // Comments ought to appear <value>
  fields:
  - label: Blocked words
    key: discussion.blocklist
    values: casino // crypto giveaway // cheap pills // payday loan
    goals: Set the blocked words to <value> // Reject any comment that mentions <value> // Put <value> on the comment blocklist
- way: Settings > Reading
  visits: Go to the reading settings // Show me the options for the front page and the feed
  switches:
  - label: RSS feed
    key: feed.enabled
    on: Switch the RSS feed on // Let people follow the blog in a feed reader // Start offering RSS
    off: Switch the RSS feed off // Stop syndicating the blog altogether // Nobody uses the feed, so withdraw it
  - label: Full text in feed
    key: feed.excerptOnly
    inverted: yes
    on: Put the full text in the feed // RSS subscribers should get whole articles // Stop truncating posts in the feed
    off: Turn off full text in the feed // Give RSS subscribers just an excerpt // Scrapers keep lifting my work, so cut feed items down to teasers
  - label: Discourage search engines
    key: seo.noindex
    on: Discourage search engines // Keep the blog out of search results // Ask crawlers not to index us
    off: Stop discouraging search engines // I want the blog to turn up in web searches // Let crawlers index the site
  choices:
  - label: Posts per page
    key: reading.pageSize
    options:
      5 posts: 5 posts // five articles
      10 posts: 10 posts // ten articles
      25 posts: 25 posts // twenty-five articles
    goals: Show <value> per page // Paginate the blog after <value> // The front page should list <value> at a time
  - label: Default category
    key: reading.defaultCategory
    options:
      Recipes: Recipes // the recipe section
      Garden: Garden // the gardening section
      Journal: Journal // the diary section
    goals: Make <value> the default category // File future posts under <value> unless I say otherwise // Anything uncategorised should fall back to <value>
  fields:
  - label: Site title
    key: site.title
    values: Fork and Trowel // The Muddy Apron // Plot Nineteen // Second Helpings
    goals: Change the site title to <value> // Call the blog <value> // We're rebranding as <value>, so update the site's name
  - label: Tagline
    key: site.tagline
    values: Grow it, cook it // Notes from a damp allotment // Supper starts in the soil // Mostly vegetables
    goals: Set the tagline to <value> // Our strapline should read <value> // Use <value> as the blog's motto
  buttons:
  - label: Purge cache
    saves: cache.purgedAt=now
    says: Cache purged
    goals: Purge the cache // Readers are seeing stale pages, so flush them // Throw away the site's cached copies
- way: Posts
  visits: Open the posts // Show me all the articles we've written
  list: posts
  columns: Title | Author | Last edited | Views
  rows:
    Sourdough basics, part 1 | Imogen Pratt | 3 March | 4,120: Sourdough basics, part 1 // the first sourdough post
    Sourdough basics, part 2 | Imogen Pratt | 10 March | 2,876: Sourdough basics, part 2 // the second sourdough instalment
    Pruning apple trees | Callum Reid | 18 January | 932: the apple pruning post // the piece on cutting back apple trees
    Pruning roses | Nadia Farouk | 2 February | 1,504: the rose pruning post // the article about roses
    Ten ways with rhubarb | Callum Reid | 21 April | 611: Ten ways with rhubarb // the rhubarb round-up
  asks:
    Author: Who wrote <row> // Whose byline is on <row>
    Views: How many views has <row> had // Tell me how often <row> has been read
  buttons:
  - label: Publish
    saves: status=published
    says: Your post is live
    goals: Publish <row> // Put <row> live // <row> is ready for readers, so send it out // Release <row> to the public
  - label: Revert to draft
    saves: status=draft
    goals: Revert <row> to draft // Unpublish <row> // Take <row> offline while I rework it // <row> went out too early, so make it a draft again
  - label: Clone
    saves: copied
    goals: Clone <row> // Make a copy of <row> // I'd like a duplicate of <row> to work from // Give me a second post identical to <row>
  - label: Bin
    confirm: Move this post to the bin? > Move to bin
    saves: removed
    goals: Bin <row> // Delete <row> // Chuck <row> away // I never want to see <row> again, so scrap it
  switches:
  - label: Sticky
    key: isSticky
    on: Make <row> sticky // Pin <row> to the top of the blog // <row> should stay above newer posts
    off: Unstick <row> // Stop pinning <row> // Let <row> drop back into date order
  - label: Close comments
    key: commentsOpen
    inverted: yes
    on: Close comments on <row> // Don't take any more replies to <row> // Lock the discussion under <row>
    off: Reopen comments on <row> // Let readers respond to <row> again // Unlock the discussion under <row>
  choices:
  - label: Category
    key: categoryId
    options:
      Recipes: Recipes // the recipe section
      Garden: Garden // the gardening section
      Journal: Journal // the diary section
    goals: Set the category of <row> to <value> // File <row> under <value> // <row> belongs in <value>
  fields:
  - label: Slug
    key: slug
    values: start-here // spring-guide // weekend-project // how-we-do-it
    goals: Change the slug of <row> to <value> // The web address of <row> should end in <value> // Use <value> as the permalink for <row>
  forms:
  - open: New post
    submit: Save draft
    says: Draft saved
    fields:
      Title: Wild garlic pesto // A year of compost // Why my leeks failed // Damson gin
      Excerpt: Ready in ten minutes // Lessons learnt the hard way // Worth the wait // A beginner's account
      Tags: foraging // autumn // thrift // slow living
    choices:
      Author: Imogen Pratt // Callum Reid // Nadia Farouk
    goals: Start a post called <Title> // Draft <Title> under the byline of <Author> // New article tagged <Tags>, with the title <Title> and the excerpt <Excerpt> // Begin writing <Title> and summarise it as <Excerpt>
- way: Comments
  visits: Go to the comments // Let me see what readers have been saying
  list: comments
  columns: Reader | Comment | On post | Received
  rows:
    Hattie | My starter smells of vinegar | Sourdough basics, part 1 | Monday: Hattie's comment about her starter // the remark about a vinegar smell
    Hattie | Is March too late? | Pruning roses | Tuesday: Hattie's question about roses // the comment asking whether March is too late
    Gareth | Can I use rye flour? | Sourdough basics, part 1 | Wednesday: Gareth's comment // the rye flour question
    dealz4u | Best secateurs, click here | Pruning apple trees | Thursday: the comment from dealz4u // the plug for secateurs
    Mei | The crumble was lovely | Ten ways with rhubarb | Friday: Mei's comment // the compliment on the crumble
  asks:
    On post: Which post was <row> left on // Find the article that <row> sits under
    Received: When did <row> come in // On what day did we get <row>
  buttons:
  - label: Approve
    saves: moderation=approved
    goals: Approve <row> // Let <row> through // <row> is fine to appear // Give <row> the nod
  - label: Reject
    saves: moderation=rejected
    goals: Reject <row> // Turn down <row> // Decline <row> without deleting it // Refuse approval for <row>
  - label: Spam
    saves: moderation=spam
    says: Marked as spam
    goals: Mark <row> as spam // <row> is junk, so flag it as such // Report <row> as unsolicited advertising // Send <row> to the spam folder
  - label: 🗑
    hint: trash icon delete
    confirm: Delete this comment permanently? > Delete
    saves: removed
    goals: Delete <row> // Wipe <row> for good // Erase <row> // Leave no trace of <row>
  switches:
  - label: Editor's pick
    key: featured
    on: Make <row> an editor's pick // Feature <row> // <row> deserves to be highlighted
    off: Take the editor's pick badge off <row> // Stop featuring <row> // <row> needn't be highlighted any longer
  choices:
  - label: Moderator
    key: moderatorId
    options:
      Imogen Pratt: Imogen // Imogen Pratt
      Callum Reid: Callum // Callum Reid
      Nadia Farouk: Nadia // Ms Farouk
    goals: Make <value> the moderator for <row> // Hand <row> over to <value> // <value> should deal with <row>
  fields:
  - label: Private note
    key: staffNote
    values: Regular reader // Possible follow-up post // Check the email address // Asked this before
    goals: Put the private note <value> on <row> // For staff eyes only, jot <value> against <row> // Annotate <row> internally with <value>
  forms:
  - open: Reply
    submit: Post reply
    says: Reply posted
    fields:
      Message: Thanks for reading // Yes, that's perfectly fine // I'll cover that next week // Do let us know how it goes
      Display name: Imogen // The editors // Cal // Nadia F
    goals: Reply to <row> with <Message> // Answer <row> as <Display name>, saying <Message> // Write back <Message> under <row> // Post <Message> in response to <row>, with the display name <Display name>
