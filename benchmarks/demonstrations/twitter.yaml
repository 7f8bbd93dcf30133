# Model-labelled. README.md names the application.
application: twitter
demonstrations:
- name: '1'
  steps:
  - {action: click, target: rounded full hover text transition colors lucide ellipsis, row: 1 day}
  - {action: click, target: Mute}
  goals:
  - Mute @emmaw.
  - Silence Emma Wilson without blocking her
  - On Emma's post, open the menu and click Mute.
  near_goals:
  - Block @emmaw.
  - Mute TechCrunch
- name: '2'
  steps:
  - {action: click, target: rounded full hover text transition colors lucide ellipsis, row: 4 hours}
  - {action: click, target: Block}
  goals:
  - Block @techcrunch.
  - I want nothing to do with TechCrunch, block them
  - block the account that posted about Series A funding
  near_goals:
  - Unfollow @techcrunch.
  - Block the account that posted about GPT-5 Turbo
- name: '5'
  steps:
  - {action: click, target: rounded full hover text transition colors lucide ellipsis, row: 2 hours}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete my post about the API performance update.
  - Take down my "Just shipped" tweet
  - The 40% response time figure was wrong, remove that post of mine.
  near_goals:
  - Unpin my post about the API performance update.
  - Edit my "Just shipped" tweet
- name: '6'
  steps:
  - {action: click, target: group flex items center gap transition colors hover, row: 1 day}
  goals:
  - Bookmark Emma Wilson's post about pen and paper.
  - Save Emma's unpopular opinion for later
  - add the best design tool tweet to my bookmarks
  near_goals:
  - Like Emma Wilson's post about pen and paper.
  - Save Emma's dark mode hot take for later
- name: '7'
  steps:
  - {action: click, target: group flex items center gap transition colors text, row: '@openai'}
  goals:
  - Remove the bookmark from OpenAI's GPT-5 Turbo post.
  - Unsave the GPT-5 announcement
  - I've read OpenAI's Turbo tweet, so drop it from my bookmarks.
  near_goals:
  - Bookmark OpenAI's GPT-5 Turbo post.
  - Unlike the GPT-5 announcement
- name: '8'
  steps:
  - {action: click, target: '7', row: '@emmaw'}
  goals:
  - Unlike Emma Wilson's post about pen and paper.
  - Take my heart off Emma's unpopular opinion
  - undo my like on the best design tool tweet
  near_goals:
  - Like Emma Wilson's post about pen and paper.
  - Undo my repost of Emma's unpopular opinion
- name: '9'
  steps:
  - {action: click, target: '4', row: 1 day}
  - {action: click, target: Undo Repost}
  goals:
  - Undo my repost of Emma Wilson's pen and paper post.
  - Un-retweet Emma's unpopular opinion
  - I no longer want the best design tool tweet reposted on my profile.
  near_goals:
  - Quote Emma Wilson's pen and paper post.
  - Un-retweet the GPT-5 announcement
- name: '10'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Follow, row: Lisa Zhang}
  goals:
  - Follow Lisa Zhang.
  - Add @lisaz to the people I follow
  - From Who to follow, pick Lisa and follow her.
  near_goals:
  - Follow Mike Rivera.
  - Add @lisaz to my Close Friends list
- name: '11'
  steps:
  - {action: click, target: 'Emma Wilson #2'}
  - {action: click, target: Following}
  goals:
  - Unfollow Emma Wilson.
  - Stop following @emmaw
  - Go to Emma's profile and click Following to drop her.
  near_goals:
  - Mute Emma Wilson.
  - Start following @emmaw
- name: '12'
  steps:
  - {action: type, target: 'What is happening?!', value: Heading to the Lisbon meetup tonight}
  - {action: click, target: Post}
  goals:
  - Post "Heading to the Lisbon meetup tonight".
  - 'Tell my followers: Heading to the Lisbon meetup tonight'
  - tweet Heading to the Lisbon meetup tonight
  near_goals:
  - Schedule the post "Heading to the Lisbon meetup tonight" for 6pm.
  - 'DM Sarah: Heading to the Lisbon meetup tonight'
- name: '13'
  steps:
  - {action: click, target: '1', row: 1 day}
  - {action: type, target: Post your reply, value: Whiteboards work too}
  - {action: click, target: Reply}
  goals:
  - Reply "Whiteboards work too" to Emma Wilson's pen and paper post.
  - Answer Emma's unpopular opinion with Whiteboards work too
  - 'comment under the best design tool tweet: Whiteboards work too'
  near_goals:
  - Quote Emma Wilson's pen and paper post with "Whiteboards work too".
  - 'Message Emma privately: Whiteboards work too'
- name: '14'
  steps:
  - {action: click, target: '4', row: 1 day}
  - {action: click, target: Quote}
  - {action: type, target: Add a comment, value: Every designer should read this}
  - {action: click, target: Quote}
  goals:
  - Quote Emma Wilson's pen and paper post with "Every designer should read this".
  - Retweet Emma's unpopular opinion, adding my comment Every designer should read this
  - 'quote-tweet the best design tool post: Every designer should read this'
  near_goals:
  - Reply to Emma Wilson's pen and paper post with "Every designer should read this".
  - Quote OpenAI's announcement with Every designer should read this
- name: '15'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Edit profile}
  - {action: type, target: Location, value: 'Austin, TX'}
  - {action: click, target: Save}
  goals:
  - Change my profile location to "Austin, TX".
  - I've moved to Austin, TX, update my profile
  - 'location: Austin, TX'
  near_goals:
  - Change my bio to "Austin, TX".
  - I've moved to Dallas, TX, update my profile
- name: '16'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Edit profile}
  - {action: type, target: Name, value: Alex J.}
  - {action: type, target: Bio, value: Building fast APIs}
  - {action: click, target: Save}
  goals:
  - Set my name to "Alex J." and my bio to "Building fast APIs".
  - Show me as Alex J. with Building fast APIs as my about text
  - 'Profile refresh: bio Building fast APIs, display name Alex J.'
  near_goals:
  - Set my bio to "Alex J." and my name to "Building fast APIs".
  - Change only my bio, to Building fast APIs
- name: '17'
  steps:
  - {action: click, target: Lists}
  - {action: click, target: rounded full hover transition colors lucide plus text}
  - {action: type, target: Name, value: Designers}
  - {action: type, target: Description, value: People who sketch}
  - {action: click, target: Next}
  goals:
  - Create a list "Designers" with the description "People who sketch".
  - Start a public Designers list, described as People who sketch
  - new list Designers - People who sketch
  near_goals:
  - Create a private list "Designers" with the description "People who sketch".
  - Start a Designers list described as People who sketch and add Emma
- name: '18'
  steps:
  - {action: click, target: Messages}
  - {action: click, target: David Park @davidpark · 5 hours API-level integration. Your performance}
  - {action: type, target: Start a new message, value: 'Does Tuesday work for a call?'}
  - {action: press, target: Start a new message, value: Enter}
  goals:
  - Send David Park the message "Does Tuesday work for a call?"
  - 'Ask @davidpark privately: Does Tuesday work for a call?'
  - In the chat about API-level integration write Does Tuesday work for a call?
  near_goals:
  - Send Sarah Chen the message "Does Tuesday work for a call?"
  - 'Tweet publicly at @davidpark: Does Tuesday work for a call?'
- name: '19'
  steps:
  - {action: click, target: rounded full hover text transition colors lucide ellipsis, row: 1 day}
  - {action: click, target: Mute}
  - {action: click, target: Profile}
  - {action: click, target: Follow, row: Mike Rivera}
  goals:
  - Mute @emmaw and follow Mike Rivera.
  - Silence Emma, and start following Mike
  - follow @mikerivera; mute Emma Wilson
  near_goals:
  - Mute @mikerivera and follow Emma Wilson.
  - Block Emma, and start following Mike
- name: '20'
  kind: every
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Follow, row: Mike Rivera}
  - {action: click, target: Follow}
  goals:
  - Follow everyone under Who to follow.
  - Follow all the accounts suggested to me
  - Accept each follow recommendation shown beside my profile.
  near_goals:
  - Follow only the first account under Who to follow.
  - Follow back all my followers
- name: '21'
  kind: compares
  steps:
  - {action: click, target: Messages}
  - {action: click, target: Mike Rivera @mikerivera · 1 day Thanks! Sony A7IV with}
  - {action: type, target: Start a new message, value: Sorry for the slow reply}
  - {action: press, target: Start a new message, value: Enter}
  goals:
  - Send "Sorry for the slow reply" in my least recent conversation.
  - DM Sorry for the slow reply to whoever's chat has been quiet longest
  - 'Oldest thread in Messages: write ''Sorry for the slow reply''.'
  near_goals:
  - Send "Sorry for the slow reply" in my most recent conversation.
  - DM Sorry for the slow reply to everyone in my inbox
- name: '22'
  kind: visit
  steps:
  - {action: click, target: Bookmarks}
  goals:
  - Open Bookmarks.
  - Show the posts I saved
  - my saved tweets
  near_goals:
  - Open Lists.
  - Clear all my bookmarks
- name: '23'
  kind: visit
  steps:
  - {action: click, target: Lists}
  - {action: click, target: Tech News Latest updates from tech industry leaders and publications}
  goals:
  - Open the Tech News list.
  - Show my list of tech industry leaders and publications
  - Lists > Tech News
  near_goals:
  - Open the Close Friends list.
  - Delete my Tech News list
- name: '24'
  kind: question
  steps:
  - {action: click, target: 'Emma Wilson #2'}
  goals:
  - How many followers does Emma Wilson have?
  - What's @emmaw's follower count?
  answer: '3'
- name: '25'
  kind: visit
  steps:
  - {action: click, target: '#AI'}
  goals:
  - 'Open the hashtag #AI.'
  - 'Show posts tagged #AI'
  - 'browse #AI'
  near_goals:
  - 'Open the hashtag #startups.'
  - 'Post a tweet tagged #AI'
