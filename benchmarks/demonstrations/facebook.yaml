# Model-labelled. README.md names the application.
application: facebook
demonstrations:
- name: '1'
  steps:
  - {action: click, target: 'What''s on your mind, Admin?'}
  - {action: type, target: 'What''s on your mind, Admin?', value: Best weekend in ages}
  - {action: click, target: Post}
  goals:
  - Create a post saying "Best weekend in ages".
  - Tell my friends Best weekend in ages in a status update
  - Just back from the beach. Post "Best weekend in ages" and leave my older posts alone.
  - 'New post, audience Friends: Best weekend in ages'
  near_goals:
  - Create a public post saying "Best weekend in ages".
  - Just back from the beach. Make my bio "Best weekend in ages" and leave my older posts alone.
  - 'New post, audience Only me: Best weekend in ages'
- name: '2'
  steps:
  - {action: click, target: 'What''s on your mind, Admin?'}
  - {action: click, target: Friends}
  - {action: click, target: Only me Only you can see this}
  - {action: type, target: 'What''s on your mind, Admin?', value: Best weekend in ages}
  - {action: click, target: Post}
  goals:
  - Post "Best weekend in ages" with the audience Only me.
  - 'Write a status nobody else can see: Best weekend in ages'
  - My friends needn't know, it's just a diary entry. Post "Best weekend in ages" privately.
  - private new post Best weekend in ages
  near_goals:
  - Post "Best weekend in ages" with the audience Friends.
  - 'Write a status everybody can see: Best weekend in ages'
  - private new post Best holiday in ages
- name: '3'
  steps:
  - {action: click, target: hover gray rounded full cursor pointer lucide ellipsis, row: about 6 hours ago}
  - {action: click, target: Edit post}
  - {action: type, target: 'What''s on your mind?', value: Best weekend in ages}
  - {action: click, target: Save}
  goals:
  - Edit my "Feeling grateful today" post to say "Best weekend in ages".
  - Reword my thankful status to Best weekend in ages
  - It sounds soppy. Replace the text of my grateful post with "Best weekend in ages", but don't delete it.
  - My post from 6 hours ago should read Best weekend in ages
  near_goals:
  - Edit my "Coffee shop vibes" post to say "Best weekend in ages".
  - Comment on my thankful status with Best weekend in ages
  - It sounds soppy. Delete my grateful post and write a new one, "Best weekend in ages".
- name: '4'
  steps:
  - {action: click, target: Comment, row: about 2 hours ago}
  - {action: type, target: Write a comment..., value: Love the colours}
  - {action: press, target: Write a comment..., value: Enter}
  goals:
  - Comment "Love the colours" on Jane Doe's digital art post.
  - Tell Jane Love the colours under her new artwork
  - She asked what we think, so add a comment "Love the colours" to Jane's art piece.
  - 'New comment on Jane''s art post: Love the colours'
  near_goals:
  - Comment "Love the colours" on John Smith's sunset post.
  - Tell John Love the colours in reply to his question under Jane's new artwork
  - 'New comment on Jane''s art post: Love the colours. Share it too.'
- name: '5'
  steps:
  - {action: click, target: Comment, row: about 2 hours ago}
  - {action: click, target: Reply, row: John Smith}
  - {action: type, target: Reply to John Smith..., value: Love the colours}
  - {action: press, target: Reply to John Smith..., value: Enter}
  goals:
  - Reply "Love the colours" to John Smith's comment on Jane Doe's art post.
  - Answer the person asking Jane about software with Love the colours
  - I agree with him about the composition. Respond "Love the colours" to John's comment under Jane's artwork.
  - 'Jane''s art post, reply to John: Love the colours'
  near_goals:
  - Reply "Love the colours" to my own comment on Jane Doe's art post.
  - I agree with him about the composition. Respond "Love the colours" to John's sunset post.
  - 'Jane''s art post, new top-level comment: Love the colours'
- name: '6'
  steps:
  - {action: click, target: Comment, row: John Smith}
  - {action: type, target: Write a comment..., value: Love the colours}
  - {action: press, target: Write a comment..., value: Enter}
  goals:
  - Comment "Love the colours" on John Smith's sunset post.
  - Write Love the colours under the beach photo
  - Sarah already chimed in on John's sunset; add my own comment, "Love the colours".
  - Please leave Love the colours on John's beach post
  near_goals:
  - Reply "Love the colours" to Sarah's comment on John Smith's sunset post.
  - Write Love the colours under the coffee shop photo
  - Please leave Love the colours on John's beach post and save it
- name: '7'
  steps:
  - {action: click, target: hover gray rounded full cursor pointer lucide ellipsis, row: about 2 hours ago}
  - {action: click, target: Save post}
  goals:
  - Save Jane Doe's digital art post.
  - Bookmark Jane's new artwork for later
  - I don't want to share it, just keep Jane's art post in my saved items.
  - add the digital art post to Saved
  near_goals:
  - Hide Jane Doe's digital art post.
  - Bookmark John's sunset for later
  - I don't want to save it, just share Jane's art post to my feed.
- name: '8'
  steps:
  - {action: click, target: hover gray rounded full cursor pointer lucide ellipsis, row: about 2 hours ago}
  - {action: click, target: Hide post}
  goals:
  - Hide Jane Doe's digital art post.
  - I don't want to see Jane's artwork in my feed any more
  - Jane stays my friend, but hide her art post; I've seen it enough.
  - Take the digital art post off my feed, please
  near_goals:
  - Report Jane Doe's digital art post.
  - I don't want to see John's sunset in my feed any more
  - Take the digital art post off my feed and unfriend Jane, please
- name: '9'
  steps:
  - {action: click, target: Share, row: about 2 hours ago}
  - {action: click, target: Share now (Public) Instantly share to your Feed}
  goals:
  - Share Jane Doe's digital art post now, publicly.
  - Repost Jane's artwork for everyone to see
  - She deserves more attention, so share Jane's art post straight to my feed.
  - instant share of the digital art post
  near_goals:
  - Share John Smith's sunset post now, publicly.
  - Bookmark Jane's artwork for me to see
  - She deserves more attention, so share Jane's art post to my feed with the caption "So good".
- name: '10'
  steps:
  - {action: click, target: hover gray rounded full cursor pointer lucide ellipsis, row: about 6 hours ago}
  - {action: click, target: Delete post}
  - {action: click, target: Delete}
  goals:
  - Delete my "Feeling grateful today" post.
  - Take down my thankful status for good
  - The coffee one can stay, but remove my grateful post permanently.
  - Bin my post from 6 hours ago
  near_goals:
  - Hide my "Feeling grateful today" post.
  - Take down my coffee shop status for good
  - Bin my post from 9 hours ago
- name: '11'
  steps:
  - {action: click, target: Like, row: about 6 hours ago}
  goals:
  - Like my "Feeling grateful today" post.
  - Give my own thankful status a thumbs up
  - It has only two reactions, so add my like to the grateful post.
  - like my post from 6 hours ago
  near_goals:
  - Unlike my "Feeling grateful today" post.
  - Give my own thankful status a heart
  - It has only two reactions, so add my like to the coffee shop post.
- name: '12'
  steps:
  - {action: click, target: ❤️ Love}
  goals:
  - Remove my Love reaction from Jane Doe's digital art post.
  - Take back the heart I gave Jane's artwork
  - I tapped it by accident. Undo my reaction on Jane's art post; my comment stays.
  - un-react to the digital art post
  near_goals:
  - Add a Love reaction to Jane Doe's digital art post.
  - Take back the wow I gave John's sunset
  - I tapped it by accident. Delete my comment on Jane's art post; my reaction stays.
- name: '13'
  steps:
  - {action: click, target: Friends}
  - {action: click, target: Confirm, row: Mike Brown}
  goals:
  - Confirm Mike Brown's friend request.
  - Say yes to Mike's invitation to connect
  - Emily can wait, but accept Mike Brown as a friend.
  - accept Mike's request
  near_goals:
  - Delete Mike Brown's friend request.
  - Say yes to Emily's invitation to connect
  - accept Mike's and Emily's requests
- name: '14'
  steps:
  - {action: click, target: Friends}
  - {action: click, target: Delete, row: Mike Brown}
  goals:
  - Delete Mike Brown's friend request.
  - Turn down Mike, who wants to be friends
  - I've never met Mike Brown. Decline his request and leave Emily's pending.
  - Please reject the request from Mike
  near_goals:
  - Delete Emily Davis's friend request.
  - Accept Mike, who wants to be friends
  - I've never met Mike Brown. Decline his request and accept Emily's.
- name: '15'
  steps:
  - {action: click, target: Friends}
  - {action: click, target: Unfriend, row: John Smith}
  goals:
  - Unfriend John Smith.
  - Drop John from my friends
  - We fell out over the beach trip, so remove John Smith as a friend.
  - I no longer want to be friends with John Smith
  near_goals:
  - Unfriend Jane Doe.
  - Block John from my profile
  - We fell out over the beach trip, so hide John Smith's post.
- name: '16'
  steps:
  - {action: click, target: Friends}
  - {action: click, target: Confirm, row: Emily Davis}
  - {action: click, target: Delete}
  goals:
  - Confirm Emily Davis's friend request and delete Mike Brown's.
  - Say yes to Emily and no to Mike
  - I know Emily from work but Mike is a stranger. Accept her request, decline his.
  - 'friend requests: reject Mike, accept Emily'
  near_goals:
  - Confirm Mike Brown's friend request and delete Emily Davis's.
  - Say yes to Emily and to Mike
  - I know Emily from work but Mike is a stranger. Accept her request, leave his pending.
- name: '17'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Create New Group}
  - {action: type, target: 'What is your group called?', value: Sunday Runners}
  - {action: select, target: Privacy, value: Private}
  - {action: select, target: Category, value: Sports}
  - {action: click, target: Create Group}
  goals:
  - Create a Private group "Sunday Runners" in the Sports category.
  - Start a members-only sports club called Sunday Runners
  - We'll plan events later. For now set up a private sports group, "Sunday Runners".
  - New group Sunday Runners, private, Sports
  near_goals:
  - Create a Public group "Sunday Runners" in the Sports category.
  - Start a members-only travel club called Sunday Runners
  - New group Sunday Runners, private, Sports, description Easy laps by the bay
- name: '18'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Create New Group}
  - {action: type, target: 'What is your group called?', value: Sunday Runners}
  - {action: type, target: 'What is your group about?', value: Easy laps by the bay}
  - {action: click, target: Create Group}
  goals:
  - Create a group "Sunday Runners" with the description "Easy laps by the bay".
  - Start a community called Sunday Runners whose blurb is Easy laps by the bay
  - Our chat thread got too big. Make a "Sunday Runners" group described as "Easy laps by the bay".
  - 'Public group Sunday Runners, about: Easy laps by the bay'
  near_goals:
  - Create an event "Sunday Runners" with the description "Easy laps by the bay".
  - Start a community called Easy laps by the bay whose blurb is Sunday Runners
  - 'Private group Sunday Runners, about: Easy laps by the bay'
- name: '19'
  steps:
  - {action: click, target: Events}
  - {action: click, target: Create Event}
  - {action: type, target: Event name, value: Sunday Runners}
  - {action: type, target: Tell people what your event is about..., value: Easy laps by the bay}
  - {action: type, target: Start Date & Time *, value: '2027-02-07T09:00'}
  - {action: click, target: Create Event}
  goals:
  - Create an event "Sunday Runners" starting 7 February 2027 at 9:00, description "Easy laps by the bay".
  - Schedule a get-together called Sunday Runners for Feb 7, 2027, 9am, and describe it as Easy laps by the bay
  - The venue isn't settled. Add the event "Sunday Runners" on 2027-02-07 at 09:00 with the details "Easy laps by the bay".
  - 'Social event Sunday Runners, 7 Feb 2027 9am, about: Easy laps by the bay'
  near_goals:
  - Create an event "Sunday Runners" starting 7 February 2027 at 10:00, description "Easy laps by the bay".
  - The venue isn't settled. Add the event "Sunday Runners" on 2027-02-07 at 09:00 with no details.
  - 'Networking event Sunday Runners, 7 Feb 2027 9am, about: Easy laps by the bay'
- name: '20'
  steps:
  - {action: click, target: Events}
  - {action: click, target: Create Event}
  - {action: type, target: Event name, value: Sunday Runners}
  - {action: type, target: 'Where is this event?', value: Crissy Field}
  - {action: type, target: Start Date & Time *, value: '2027-02-07T09:00'}
  - {action: click, target: Create Event}
  goals:
  - Create an event "Sunday Runners" at "Crissy Field" starting 7 February 2027 at 9:00.
  - Organise a meetup named Sunday Runners at Crissy Field on Feb 7, 2027, 9 in the morning
  - Ocean Beach is too windy, so create the "Sunday Runners" event at "Crissy Field", 2027-02-07 09:00.
  - 'New event: Sunday Runners, Crissy Field, 7 Feb 2027, 9am'
  near_goals:
  - Create an event "Sunday Runners" at "Crissy Field" starting 7 February 2027 at 9:00 and ending at 11:00.
  - Organise a meetup named Sunday Runners at Crissy Field on Feb 7, 2027, 9 in the evening
  - 'New event: Sunday Runners, Ocean Beach, 7 Feb 2027, 9am'
- name: '21'
  steps:
  - {action: click, target: Marketplace}
  - {action: click, target: Create New Listing}
  - {action: type, target: 'What are you selling?', value: Canon EOS R6}
  - {action: type, target: 0 for free, value: '900'}
  - {action: type, target: Describe your item..., value: Body only}
  - {action: click, target: Post Listing}
  goals:
  - Create a Marketplace listing "Canon EOS R6" for $900 with the description "Body only".
  - Sell my Canon EOS R6 for 900 dollars, saying Body only
  - I'm keeping the lenses. List "Canon EOS R6" at 900, described as "Body only".
  - 'For sale: Canon EOS R6, $900, Used - Good, description Body only'
  near_goals:
  - Create a Marketplace listing "Canon EOS R6" for $950 with the description "Body only".
  - Give away my Canon EOS R6 for free, saying Body only
  - 'For sale: Canon EOS R6, $900, Used - Like New, description Body only'
- name: '22'
  steps:
  - {action: click, target: Marketplace}
  - {action: click, target: Create New Listing}
  - {action: type, target: 'What are you selling?', value: Canon EOS R6}
  - {action: type, target: 0 for free, value: '900'}
  - {action: select, target: Condition, value: Used - Like New}
  - {action: type, target: Location, value: 'Oakland, CA'}
  - {action: type, target: Describe your item..., value: Body only}
  - {action: click, target: Post Listing}
  goals:
  - List "Canon EOS R6" for $900, Used - Like New, in "Oakland, CA", description "Body only".
  - Sell my barely used, as-new Canon EOS R6 for 900, pickup in Oakland, CA, saying Body only
  - I've left San Francisco. Post a like-new "Canon EOS R6" for sale in "Oakland, CA" at $900, described as "Body only".
  - 'Electronics listing: Canon EOS R6 / 900 / like new / Oakland, CA / Body only'
  near_goals:
  - List "Canon EOS R6" for $900, Used - Fair, in "Oakland, CA", description "Body only".
  - I've left San Francisco. Post a "Canon EOS R6" for sale in "Oakland, CA" at $900, described as "Body only".
  - 'Hobbies listing: Canon EOS R6 / 900 / like new / Oakland, CA / Body only'
- name: '23'
  steps:
  - {action: click, target: Marketplace}
  - {action: click, target: '$380 Trek Mountain Bike - 21 Speed Miami, FL'}
  - {action: click, target: 'border gray rounded flex items center justify hover #1'}
  goals:
  - Save the Trek Mountain Bike listing in Marketplace.
  - Bookmark the bicycle for sale in Miami
  - I'm not ready to message Carlos; just save his mountain bike listing.
  - keep the $380 Trek in my saved items
  near_goals:
  - Share the Trek Mountain Bike listing in Marketplace.
  - Bookmark the guitar for sale in Miami
  - remove the $380 Trek from my saved items
- name: '24'
  steps:
  - {action: click, target: Events}
  - {action: click, target: Going, row: '8'}
  goals:
  - Remove my Going response from the Photography Workshop event.
  - Cancel my RSVP for the portrait class
  - Something came up on January 8, so take me off the photography workshop's going list.
  - I'm no longer attending the Photography Workshop; withdraw me
  near_goals:
  - Change my Going response to Interested for the Photography Workshop event.
  - Cancel my RSVP for the beach party
  - I'm now attending the Photography Workshop; sign me up
- name: '25'
  steps:
  - {action: click, target: Events}
  - {action: click, target: Interested, row: '8'}
  goals:
  - Mark me as Interested in the Photography Workshop.
  - Put me down as a maybe for the portrait class
  - I may have to work that Friday. Switch my photography workshop RSVP from going to interested.
  - 'Golden Gate Park workshop: interested'
  near_goals:
  - Mark me as Going to the Photography Workshop.
  - Put me down as a maybe for the React meetup
  - I have to work that Friday. Remove my photography workshop RSVP entirely.
- name: '26'
  steps:
  - {action: click, target: Events}
  - {action: click, target: Going, row: '4'}
  goals:
  - Mark me as Going to SoMa Food Festival 2026.
  - RSVP yes to the food fair in South Park
  - 'I was only interested before, but now I''m free: set me as going to the food festival.'
  - Count me in for the SoMa festival
  near_goals:
  - Mark me as Interested in SoMa Food Festival 2026.
  - RSVP yes to the party on Ocean Beach
  - Count me out of the SoMa festival
- name: '27'
  steps:
  - {action: click, target: Admin User}
  - {action: click, target: Edit profile}
  - {action: type, target: 'Where do you work?', value: Berkeley College}
  - {action: click, target: Save Changes}
  goals:
  - Change my workplace to "Berkeley College".
  - Show Berkeley College as my employer
  - I've left Tech Corp. Put "Berkeley College" as where I work, keeping Stanford as my school.
  - 'profile: works at Berkeley College'
  near_goals:
  - Change my education to "Berkeley College".
  - Show Berkeley College as where I live
  - 'profile: works at Berkeley College, lives in Oakland'
- name: '28'
  steps:
  - {action: click, target: Admin User}
  - {action: click, target: Edit profile}
  - {action: type, target: 'Where did you study?', value: Berkeley College}
  - {action: click, target: Save Changes}
  goals:
  - Change my education to "Berkeley College".
  - My profile should say I went to school at Berkeley College
  - Stanford is a mistake. Replace it with "Berkeley College" on my profile.
  - Set studied at to Berkeley College
  near_goals:
  - Change my bio to "Berkeley College".
  - My profile should say I have a job at Berkeley College
  - Tech Corp is a mistake. Replace it with "Berkeley College" on my profile.
- name: '29'
  steps:
  - {action: click, target: Admin User}
  - {action: click, target: Edit profile}
  - {action: type, target: 'Where do you live?', value: 'Denver, CO'}
  - {action: select, target: Relationship Status, value: Married}
  - {action: click, target: Save Changes}
  goals:
  - Set my location to "Denver, CO" and my relationship status to Married.
  - I tied the knot and moved to Denver, CO; update my profile for both
  - Same job, big year otherwise. Show me as married and living in "Denver, CO".
  - 'profile: Married, lives in Denver, CO'
  near_goals:
  - Set my location to "Denver, CO" and my relationship status to Engaged.
  - I moved to Denver, CO; update my profile
  - 'profile: Married, lives in Denver, CO, works at Acme'
- name: '30'
  steps:
  - {action: click, target: Admin User}
  - {action: click, target: Edit profile}
  - {action: select, target: Relationship Status, value: Not specified}
  - {action: click, target: Save Changes}
  goals:
  - Set my relationship status to Not specified.
  - Stop my profile from saying whether I'm single
  - It's nobody's business, so clear my relationship status and leave the rest.
  - remove Single from my profile
  near_goals:
  - Set my relationship status to It's complicated.
  - Stop my profile from saying where I live
  - remove Single and Tech Corp from my profile
- name: '31'
  steps:
  - {action: click, target: Admin User}
  - {action: click, target: Edit profile}
  - {action: type, target: Tell people about yourself..., value: Best weekend in ages}
  - {action: click, target: Save Changes}
  goals:
  - Change my bio to "Best weekend in ages".
  - Make the about-me line on my profile say Best weekend in ages
  - The coffee lover line is stale. Replace my bio with "Best weekend in ages"; no need to post it.
  - 'new bio: Best weekend in ages'
  near_goals:
  - Change my latest post to "Best weekend in ages".
  - The coffee lover line is stale. Replace my bio with "Best weekend in ages" and post it too.
  - 'new post: Best weekend in ages'
- name: '32'
  steps:
  - {action: click, target: Pages}
  - {action: click, target: Liked}
  goals:
  - Unlike the Tech News Daily page.
  - Stop being a fan of the technology news page
  - Too many AI stories lately. Remove my like from the Tech News Daily page.
  - Please take Tech News Daily out of my liked pages
  near_goals:
  - Like the Tech News Daily page.
  - Stop being a fan of the travel blog page
  - Too many AI stories lately. Remove my reaction from Tech News Daily's latest post.
- name: '33'
  steps:
  - {action: click, target: Pages}
  - {action: click, target: Reviews}
  - {action: click, target: 'lucide star cursor pointer transition colors text yellow #4'}
  - {action: type, target: Share your experience..., value: Solid daily coverage}
  - {action: click, target: Submit}
  goals:
  - Leave a 4-star review of Tech News Daily saying "Solid daily coverage".
  - Rate the technology news page four out of five with the words Solid daily coverage
  - Jane and David reviewed Tech News Daily; add mine, four stars, "Solid daily coverage".
  - 'Tech News Daily review, 4/5: Solid daily coverage'
  near_goals:
  - Leave a 5-star review of Tech News Daily saying "Solid daily coverage".
  - Jane and David reviewed Foodie Paradise; add mine, four stars, "Solid daily coverage".
  - 'Tech News Daily post comment: Solid daily coverage'
- name: '34'
  steps:
  - {action: click, target: Pages}
  - {action: click, target: Comment}
  - {action: type, target: Write a comment..., value: Solid daily coverage}
  - {action: press, target: Write a comment..., value: Enter}
  goals:
  - Comment "Solid daily coverage" on Tech News Daily's post about the new AI model.
  - Write Solid daily coverage under the breaking AI story on the tech page
  - Nobody has responded to Tech News Daily's AI post yet, so add the comment "Solid daily coverage".
  - 'comment on the latest Tech News Daily post: Solid daily coverage'
  near_goals:
  - Review Tech News Daily with "Solid daily coverage".
  - Write Solid daily coverage under Jane's digital art
  - 'message to Tech News Daily: Solid daily coverage'
- name: '35'
  steps:
  - {action: click, target: hover gray rounded full cursor pointer lucide ellipsis, row: about 2 hours ago}
  - {action: click, target: Save post}
  - {action: click, target: Friends}
  - {action: click, target: Confirm, row: Emily Davis}
  goals:
  - Save Jane Doe's art post and confirm Emily Davis's friend request.
  - Bookmark Jane's artwork, then say yes to Emily as a friend
  - I want to show it to Emily later. Accept her request and save Jane's digital art post.
  - accept Emily; save the digital art post
  near_goals:
  - Save Jane Doe's art post and confirm Mike Brown's friend request.
  - Hide Jane's artwork, then say yes to Emily as a friend
  - I want to show her something later. Accept Emily's request.
- name: '36'
  steps:
  - {action: click, target: Like, row: about 6 hours ago}
  - {action: click, target: Friends}
  - {action: click, target: Unfriend, row: Sarah Wilson}
  goals:
  - Like my "Feeling grateful today" post and unfriend Sarah Wilson.
  - Thumbs-up my thankful status and drop Sarah from my friends
  - Sarah Wilson and I lost touch, so unfriend her. Also like my grateful post.
  - unfriend Sarah, like my post from 6 hours ago
  near_goals:
  - Like my "Feeling grateful today" post and unfriend Jane Doe.
  - Drop Sarah from my friends
  - Sarah Wilson and I lost touch, so unfriend her. Also delete my grateful post.
