about: a social network with a feed of posts and followers
screens:
- way: Profile > Privacy
  visits: Open privacy // Take me to where I decide who sees my stuff
  switches:
  - label: Private account
    key: priv.is_public
    inverted: yes
    on: Make my account private // Lock my profile so only approved followers see it // I don't want randoms looking at my page
    off: Turn off private account // Go public // Anyone should be able to see my profile
  - label: Show when I'm online
    key: priv.presence
    on: Show when I'm online // Give me the green dot // Friends should be able to tell I'm around
    off: Don't show when I'm online // Let me lurk without looking active // Get rid of my green dot
  - label: Read receipts
    key: priv.dm_seen
    on: Read receipts on // Let people know I've seen their DMs // Show the seen tick when I open a message
    off: Read receipts off // I wanna open DMs without anyone knowing // Stop telling people I saw their message
  - label: Hide from search
    key: priv.discoverable
    inverted: yes
    on: Hide me from search // Nobody should find me by typing my name // My boss keeps looking people up, so keep me out of results
    off: Stop hiding me from search // Let people look me up // I want to appear in results again
  choices:
  - label: Who can message me
    key: priv.dm_from
    options:
      Anyone: anyone // literally everybody
      People I follow: people I follow // accounts I'm following
      No one: no one // nobody
    goals: Set who can message me to <value> // Accept DMs from <value> // My inbox should be open to <value>
    implied:
      No one: Shut my DMs completely
  - label: Who can tag me
    key: priv.tag_from
    options:
      Anyone: anyone // literally everybody
      People I follow: people I follow // accounts I'm following
      No one: no one // nobody
    goals: Let <value> tag me // Allow photo tags from <value> // I want <value> to be able to name me in pics
  fields:
  - label: Public bio
    key: priv.bio
    values: plant hoarder, bad skater // here for the cats // Leeds to Lisbon // professional napper
    goals: Change my bio to <value> // My about-me should say <value> // Describe me on my profile as <value>
  buttons:
  - label: Clear search history
    saves: priv.search_hist=cleared
    says: History cleared
    goals: Clear my search history // Forget who I've been looking up // Wipe my recent searches
- way: Profile > Feed options
  visits: Go to feed options // Show me the knobs for tuning my timeline
  switches:
  - label: Autoplay videos
    key: feed.autoplay
    on: Autoplay videos // Start clips as I scroll past // I can't be bothered tapping play every time
    off: No autoplay // Clips should wait until I tap them // Videos starting by themselves eat my data, make it stop
  - label: Hide like counts
    key: feed.show_likes
    inverted: yes
    on: Hide like counts // I don't wanna see how many hearts anything gets // The like numbers stress me out, take them away
    off: Unhide like counts // Bring the heart totals back // Let me see how many likes posts have
  - label: Suggested posts
    key: feed.recs
    on: Turn on suggested posts // Mix in stuff from accounts I don't follow // My feed's dead, recommend me things
    off: Turn off suggested posts // Only show stuff from people I actually follow // Enough recommendations already
  choices:
  - label: Sort
    key: feed.order
    options:
      Latest: latest // newest first
      Top: top posts // most popular first
      Close friends: close friends // besties first
    goals: Sort my feed by <value> // Order the timeline <value> // I want my scroll arranged by <value>
    implied:
      Latest: Make my timeline chronological
  - label: Break reminder
    key: feed.nudge_min
    options:
      10 min: 10 minutes // ten mins
      30 min: 30 minutes // half an hour
      60 min: 60 minutes // an hour
    goals: Set the break reminder to <value> // Nag me after <value> of scrolling // Tell me to put the phone down once it's been <value>
  fields:
  - label: Muted words
    key: feed.mute_terms
    values: spoilers // election // diet tips // season finale
    goals: Put <value> in my muted words // Filter out anything mentioning <value> // I never want to read about <value> again
  - label: Local area
    key: feed.locality
    values: Lisbon // Leeds // Porto // Glasgow
    goals: Set my local area to <value> // Nearby posts should come from <value> // Just moved, so show what's trending around <value>
- way: Home > Feed
  visits: Open my feed // Let's see what everyone's posting
  list: posts
  columns: Author | Post | Posted | Likes
  rows:
    Zadie | Sunrise swim | 2h ago | 84: Zadie's swimming post // the sunrise swim pic
    Zadie | New tattoo | 9h ago | 231: Zadie's tattoo post // the pic of the new ink
    Kofi | Sunrise run | 3h ago | 40: Kofi's running post // the sunrise run pic
    Kofi | Ramen from scratch | 1d ago | 118: Kofi's ramen post // the homemade noodles pic
    Lulu | Meet my kitten | 5h ago | 502: Lulu's post // the kitten photo
  asks:
    Likes: How many likes did <row> get // What's the heart count on <row>
    Posted: When did <row> go up // How old is <row>
  buttons:
  - label: ♡
    hint: heart like icon
    saves: liked=true
    goals: Like <row> // Heart <row> // Show <row> some love // Drop a like on <row>
  - label: ↻
    hint: repost reshare icon
    saves: reposted=true
    says: Reposted
    goals: Repost <row> // Share <row> with my followers // Boost <row> // My people need to see <row>, reshare it
  - label: Not interested
    saves: removed
    goals: Mark <row> not interested // Get <row> off my feed // I don't wanna see <row> // Dismiss <row>
  - label: Report
    confirm: Send this post to our safety team? > Report post
    saves: reported=true
    goals: Report <row> // Flag <row> to the mods // <row> breaks the rules, tell someone // File a complaint about <row>
  switches:
  - label: Notify on replies
    key: watch_replies
    on: Notify me of replies to <row> // Keep me posted on the comments under <row> // Ping me when someone responds to <row>
    off: Stop notifying me about replies to <row> // I'm done hearing about comments on <row> // No more alerts from <row>
  choices:
  - label: Save to
    key: collection
    options:
      Inspo: Inspo // my inspiration board
      To try: To try // my things-to-try board
      Cute: Cute // my cute stuff board
    goals: Save <row> to <value> // Bookmark <row> in <value> // Stash <row> under <value>
  fields:
  - label: Private caption
    key: own_caption
    values: show this to Mum // ask where this was // birthday idea // for a bad day
    goals: Give <row> the private caption <value> // Just for me, label <row> with <value> // Leave myself the reminder <value> on <row>
  forms:
  - open: Comment
    submit: Post comment
    fields:
      Comment: obsessed with this // take me next time // absolute legend // how are you real
      Mention: remy_x // tash.b // big_ollie // junebug
    goals: Comment <Comment> on <row> // Reply to <row> with <Comment> // Under <row> write <Comment> and mention <Mention> // Tag <Mention> in a comment on <row> that says <Comment>
- way: Profile > Followers
  visits: Open my followers // Who follows me? Show the list
  list: followers
  columns: Name | Handle | Mutuals | Following since
  rows:
    Remy Laurent | remy_x | 31 | June: Remy's main account // remy_x
    Remy Laurent Art | remy_draws | 12 | August: Remy's art account // remy_draws
    Tash Bhatt | tash.b | 54 | January: Tash // tash.b
    Ollie Stroud | big_ollie | 7 | March: Ollie // big_ollie
    Sneaker Deals | kickz_4_less | 0 | October: Sneaker Deals // that trainer-selling account
  asks:
    Mutuals: How many mutuals do I have with <row> // Count the friends I share with <row>
    Following since: Since when has <row> followed me // What month did <row> start following
  buttons:
  - label: Follow back
    saves: i_follow=true
    goals: Follow <row> back // Start following <row> // I want posts by <row> in my feed too // Return the follow from <row>
  - label: Remove
    confirm: They won't be told, and can follow you again. > Remove follower
    saves: removed
    goals: Remove <row> // Make <row> unfollow me // Quietly drop <row> from my followers // Boot <row> off the list without blocking
  - label: Block
    confirm: They won't be able to find or contact you. > Block
    saves: blocked=true
    goals: Block <row> // Cut <row> off completely // <row> should never be able to contact or find me // Put <row> on my blocklist
  - label: 👋
    hint: wave hello icon
    saves: waved=true
    goals: Wave at <row> // Send <row> a wave // Give <row> a quick hello // Say hi to <row>
  switches:
  - label: Close friend
    key: is_close
    on: Add <row> to close friends // Let <row> into my inner circle // Count <row> as a bestie
    off: Take <row> off close friends // <row> isn't inner circle any more // Un-bestie <row>
  - label: Hide my stories
    key: sees_stories
    inverted: yes
    on: Hide my stories from <row> // <row> shouldn't see my stories // Keep <row> out of my story viewers
    off: Stop hiding my stories from <row> // <row> can watch my stories again // Give <row> story access back
  choices:
  - label: Circle
    key: circle_id
    options:
      Uni: Uni // the university lot
      Work: Work // my coworkers
      Skate crew: Skate crew // the skaters
    goals: Set the circle for <row> to <value> // Group <row> with <value> // <row> goes in with <value>
  fields:
  - label: Nickname
    key: nick
    values: Trouble // Gym buddy // Old flatmate // The Professor
    goals: Nickname <row> <value> // Show <row> to me as <value> // I call <row> <value>, save that
  forms:
  - open: Invite a friend
    submit: Invite
    says: Invite sent
    fields:
      Name: Cleo // Jonno // Aunt Viv // Mateus
      Mobile: 07700 900412 // 07700 900733 // 555-0128 // 555-0164
    goals: Invite <Name> on <Mobile> // Text an invite to <Mobile> // Get <Name> to join, their number's <Mobile> // Send <Mobile> a join link addressed to <Name>
