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
  - Please mute the account @emmaw.
  - Silence the author of the pen and paper post.
  - Add emmaw to my muted accounts.
  near_goals:
  - Block @emmaw.
  - Mute TechCrunch
  - Please block the account @emmaw.
  - Silence the author of the GPT-5 Turbo post.
  - Remove emmaw from my muted accounts.
- name: '2'
  steps:
  - {action: click, target: rounded full hover text transition colors lucide ellipsis, row: 4 hours}
  - {action: click, target: Block}
  goals:
  - Block @techcrunch.
  - I want nothing to do with TechCrunch, block them
  - block the account that posted about Series A funding
  - Please block the account @techcrunch.
  - Put TechCrunch on my block list.
  - I am tired of them, so block whoever posted about Series A funding for AI startups.
  near_goals:
  - Unfollow @techcrunch.
  - Block the account that posted about GPT-5 Turbo
  - Please mute the account @techcrunch.
  - Take TechCrunch off my block list.
  - I am tired of them, so block whoever posted about pen and paper as a design tool.
- name: '5'
  steps:
  - {action: click, target: rounded full hover text transition colors lucide ellipsis, row: 2 hours}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete my post about the API performance update.
  - Take down my "Just shipped" tweet
  - The 40% response time figure was wrong, remove that post of mine.
  - Delete my post that begins "Just shipped a major performance update".
  - The numbers were wrong, so take down my tweet about API response times.
  - Remove what I tweeted 2 hours ago about our API layer.
  near_goals:
  - Unpin my post about the API performance update.
  - Edit my "Just shipped" tweet
  - Pin my post that begins "Just shipped a major performance update".
  - The numbers were wrong, so take down only the replies to my tweet about API response times.
  - Remove what I tweeted 2 days ago about our hiring plans.
- name: '6'
  steps:
  - {action: click, target: group flex items center gap transition colors hover, row: 1 day}
  goals:
  - Bookmark Emma Wilson's post about pen and paper.
  - Save Emma's unpopular opinion for later
  - add the best design tool tweet to my bookmarks
  - Bookmark the "Unpopular opinion" post by @emmaw.
  - Save the tweet about the best design tool so I can find it later.
  - Add Emma's pen and paper tweet to my bookmarks.
  near_goals:
  - Like Emma Wilson's post about pen and paper.
  - Save Emma's dark mode hot take for later
  - Like the "Unpopular opinion" post by @emmaw.
  - Save the tweet about AI startup funding so I can find it later.
  - Remove Emma's pen and paper tweet from my bookmarks.
- name: '7'
  steps:
  - {action: click, target: group flex items center gap transition colors text, row: '@openai'}
  goals:
  - Remove the bookmark from OpenAI's GPT-5 Turbo post.
  - Unsave the GPT-5 announcement
  - I've read OpenAI's Turbo tweet, so drop it from my bookmarks.
  - Remove @openai's "Introducing GPT-5 Turbo" post from my bookmarks.
  - I have read the GPT-5 Turbo announcement, so unsave it.
  - Unbookmark OpenAI's tweet about its fastest model.
  near_goals:
  - Bookmark OpenAI's GPT-5 Turbo post.
  - Unlike the GPT-5 announcement
  - Add @openai's "Introducing GPT-5 Turbo" post to my bookmarks.
  - I have read the GPT-5 Turbo announcement, so unlike it.
  - Unbookmark TechCrunch's tweet about startup funding.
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
  - Go to @emmaw's profile and unfollow her.
  - I want to stop following Emma Wilson.
  - Drop Emma from the accounts I follow.
  near_goals:
  - Mute Emma Wilson.
  - Start following @emmaw
  - Go to @emmaw's profile and mute her.
  - I want to start following Emma Wilson.
  - Drop Mike from the accounts I follow.
- name: '12'
  steps:
  - {action: type, target: 'What is happening?!', value: Heading to the Lisbon meetup tonight}
  - {action: click, target: Post}
  goals:
  - Post "Heading to the Lisbon meetup tonight".
  - 'Tell my followers: Heading to the Lisbon meetup tonight'
  - tweet Heading to the Lisbon meetup tonight
  - Write a post that says "Heading to the Lisbon meetup tonight".
  - Tweet 'Heading to the Lisbon meetup tonight'.
  - 'Let my followers know: Heading to the Lisbon meetup tonight'
  near_goals:
  - Schedule the post "Heading to the Lisbon meetup tonight" for 6pm.
  - 'DM Sarah: Heading to the Lisbon meetup tonight'
  - Write a post that says "Heading to the Lisbon meetup tomorrow".
  - DM David Park 'Heading to the Lisbon meetup tonight'.
  - 'Let my followers know, in a pinned post: Heading to the Lisbon meetup tonight'
- name: '13'
  steps:
  - {action: click, target: '1', row: 1 day}
  - {action: type, target: Post your reply, value: Whiteboards work too}
  - {action: click, target: Reply}
  goals:
  - Reply "Whiteboards work too" to Emma Wilson's pen and paper post.
  - Answer Emma's unpopular opinion with Whiteboards work too
  - 'comment under the best design tool tweet: Whiteboards work too'
  - Post the reply "Whiteboards work too" under @emmaw's design tool post.
  - Answer the pen and paper tweet with 'Whiteboards work too'.
  - Comment Whiteboards work too on Emma's unpopular opinion.
  near_goals:
  - Quote Emma Wilson's pen and paper post with "Whiteboards work too".
  - 'Message Emma privately: Whiteboards work too'
  - Post the reply "Notebooks work too" under @emmaw's design tool post.
  - Quote the pen and paper tweet with 'Whiteboards work too'.
  - Comment Whiteboards work too on OpenAI's announcement.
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
  - Quote @emmaw's "Unpopular opinion" post and add the comment "Every designer should read this".
  - 'Retweet the pen and paper post with my own words: Every designer should read this'
  - Write 'Every designer should read this' as a quote tweet of Emma's design tool post.
  near_goals:
  - Reply to Emma Wilson's pen and paper post with "Every designer should read this".
  - Quote OpenAI's announcement with Every designer should read this
  - Quote @techcrunch's "BREAKING" post and add the comment "Every designer should read this".
  - 'Retweet the pen and paper post with my own words: Every developer should read this'
  - Write 'Every designer should read this' as a reply to Emma's design tool post.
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
  - Edit my profile and set Location to Austin, TX.
  - I have moved, so show 'Austin, TX' as where I live.
  - Put "Austin, TX" as the place on my profile.
  near_goals:
  - Change my bio to "Austin, TX".
  - I've moved to Dallas, TX, update my profile
  - Edit my profile and set Bio to Austin, TX.
  - I have moved, so show 'Dallas, TX' as where I live.
  - Put "Austin, TX" as the place on my profile and clear my website.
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
  - Edit my profile so that Name is "Alex J." and Bio is "Building fast APIs".
  - Rewrite my profile description as 'Building fast APIs' and shorten my display name to 'Alex J.'
  - I want to appear as Alex J. with the bio Building fast APIs.
  near_goals:
  - Set my bio to "Alex J." and my name to "Building fast APIs".
  - Change only my bio, to Building fast APIs
  - Edit my profile so that Bio is "Alex J." and Name is "Building fast APIs".
  - Rewrite my profile description as 'Building secure APIs' and shorten my display name to 'Alex J.'
  - I want to appear as Alex J. with the location Building fast APIs.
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
  - Create a new list named Designers and describe it as "People who sketch".
  - Start a list with 'People who sketch' as its description and 'Designers' as its title.
  - To organise my feed, set up a "Designers" list with the blurb "People who sketch".
  near_goals:
  - Create a private list "Designers" with the description "People who sketch".
  - Start a Designers list described as People who sketch and add Emma
  - Create a new private list named Designers and describe it as "People who sketch".
  - Start a list with 'People who sketch' as its title and 'Designers' as its description.
  - To organise my feed, set up a "Designers" list with the blurb "People who paint".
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
  - In Messages, write "Does Tuesday work for a call?" to David Park.
  - DM @davidpark to ask 'Does Tuesday work for a call?'
  - 'Answer David privately about the integration with: Does Tuesday work for a call?'
  near_goals:
  - Send Sarah Chen the message "Does Tuesday work for a call?"
  - 'Tweet publicly at @davidpark: Does Tuesday work for a call?'
  - In Messages, write "Does Tuesday work for a call?" to Emma Wilson.
  - DM @davidpark to ask 'Does Thursday work for a call?'
  - 'Answer David publicly about the integration with: Does Tuesday work for a call?'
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
  - Follow @mikerivera and mute @emmaw.
  - Silence Emma's account, then start following Mike Rivera.
  - Mute the author of the pen and paper post, and add Mike to the people I follow.
  near_goals:
  - Mute @mikerivera and follow Emma Wilson.
  - Block Emma, and start following Mike
  - Mute @mikerivera and follow @emmaw.
  - Block Emma's account, then start following Mike Rivera.
  - Mute the author of the pen and paper post, and add David to the people I follow.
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
  - Go to my Bookmarks page.
  - Show me the tweets I have saved.
  - Bring up all my bookmarked posts.
  near_goals:
  - Open Lists.
  - Clear all my bookmarks
  - Go to my Lists page.
  - Show me the tweets I have liked.
  - Clear all my bookmarked posts.
- name: '23'
  kind: visit
  steps:
  - {action: click, target: Lists}
  - {action: click, target: Tech News Latest updates from tech industry leaders and publications}
  goals:
  - Open the Tech News list.
  - Show my list of tech industry leaders and publications
  - Lists > Tech News
  - In Lists, open "Tech News".
  - Show me my list of tech industry leaders and publications.
  - I want to catch up, so bring up the Tech News list.
  near_goals:
  - Open the Close Friends list.
  - Delete my Tech News list
  - In Lists, open "Designers".
  - Delete my list of tech industry leaders and publications.
  - I want to catch up, so bring up the Tech News hashtag.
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
  - 'Click through to the #AI hashtag.'
  - 'Show me posts tagged #AI.'
  - From the Series A funding tweet, open the AI tag.
  near_goals:
  - 'Open the hashtag #startups.'
  - 'Post a tweet tagged #AI'
  - 'Click through to the #API hashtag.'
  - 'Mute posts tagged #AI.'
  - From the Series A funding tweet, open the author's profile.
