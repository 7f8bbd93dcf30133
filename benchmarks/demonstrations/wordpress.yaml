# Model-labelled. README.md names the application.
application: wordpress
demonstrations:
- name: '1'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: type, target: Name, value: Herbs}
  - {action: select, target: Parent Category, value: Vegetables}
  - {action: click, target: Add New Category}
  goals:
  - Add the category "Herbs" with Vegetables as its parent.
  - Make a Herbs subcategory under Vegetables
  - new post category Herbs, nested in Vegetables
  - Add a new category named "Herbs" with the parent category Vegetables.
  - Under Vegetables, create a subcategory called Herbs.
  - We write about basil a lot, so set up a 'Herbs' category nested in Vegetables.
  near_goals:
  - Make a Herbs subcategory under Fruit
  - Add "Herbs" as a top-level category.
  - Add a new category named "Vegetables" with the parent category Herbs.
  - Under Fruit, create a subcategory called Herbs.
  - We write about basil a lot, so delete the 'Herbs' category nested in Vegetables.
- name: '2'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: type, target: Name, value: Wildlife}
  - {action: type, target: Slug, value: garden-wildlife}
  - {action: type, target: Description, value: 'Birds, bees and hedgehogs'}
  - {action: click, target: Add New Category}
  goals:
  - Add a category named "Wildlife" with slug "garden-wildlife" and description "Birds, bees and hedgehogs".
  - I'd like a Wildlife category, described as Birds, bees and hedgehogs, with garden-wildlife in its URL
  - 'Category: Wildlife. Slug: garden-wildlife. Description: Birds, bees and hedgehogs. Create it.'
  - Add a new category with name "Wildlife", slug "garden-wildlife" and description "Birds, bees and hedgehogs".
  - Create a Wildlife category described as 'Birds, bees and hedgehogs', using garden-wildlife as its slug.
  - Set up the category Wildlife at the slug garden-wildlife, with the blurb "Birds, bees and hedgehogs".
  near_goals:
  - Add a tag named "Wildlife" with slug "garden-wildlife" and description "Birds, bees and hedgehogs".
  - I'd like a Wildlife category under Projects, described as Birds, bees and hedgehogs, with garden-wildlife in its URL
  - Add a new tag with name "Wildlife", slug "garden-wildlife" and description "Birds, bees and hedgehogs".
  - Create a Wildlife category described as 'Birds, bats and hedgehogs', using garden-wildlife as its slug.
  - Set up the category Wildlife under Vegetables at the slug garden-wildlife, with the blurb "Birds, bees and hedgehogs".
- name: '3'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Tags}
  - {action: type, target: Name, value: greenhouse}
  - {action: click, target: Add New Tag}
  goals:
  - Add a new tag "greenhouse".
  - Create a greenhouse tag for posts
  - Under Posts > Tags, enter greenhouse as the name and add it.
  - Add a tag with the name greenhouse.
  - Create a 'greenhouse' tag for future posts.
  - Put "greenhouse" on the list of post tags.
  near_goals:
  - Add a new category "greenhouse".
  - Tag the garlic post with greenhouse
  - Add a category with the name greenhouse.
  - Create a 'glasshouse' tag for future posts.
  - Take "greenhouse" off the list of post tags.
- name: '4'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: check, target: Select Soil, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Delete}
  - {action: click, target: 'Apply #1'}
  goals:
  - Delete the Soil category.
  - We no longer file posts under Soil, get rid of that category
  - remove category "Soil"
  near_goals:
  - Delete the Fruit category.
  - Trash the posts in the Soil category
- name: '5'
  steps:
  - {action: click, target: Posts}
  - {action: check, target: Select When to Plant Garlic, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Move to Trash}
  - {action: click, target: 'Apply #1'}
  goals:
  - Move "When to Plant Garlic" to the Trash.
  - Bin Priya's garlic article
  - The garlic post is out of date, delete it.
  - Trash the post "When to Plant Garlic".
  - Priya Nair's garlic post is out of date, so bin it.
  - Send the article on planting garlic to the Trash.
  near_goals:
  - Turn "When to Plant Garlic" back into a draft.
  - Bin the tomato article
  - Trash the comment on "When to Plant Garlic".
  - Priya Nair's garlic post is out of date, so make it a draft.
  - Send the article on pruning apple trees to the Trash.
- name: '6'
  steps:
  - {action: click, target: Posts}
  - {action: check, target: Select Hello world!, value: 'on'}
  - {action: check, target: Select Pruning Apple Trees, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Move to Trash}
  - {action: click, target: 'Apply #1'}
  goals:
  - Move the posts "Hello world!" and "Pruning Apple Trees" to the Trash.
  - Delete the apple pruning article along with the hello world one
  - 'trash two posts: Hello world!, Pruning Apple Trees'
  - Move "Pruning Apple Trees" and "Hello world!" to Trash.
  - Bin the Hello world! post along with Tomas Lindqvist's apple pruning post.
  - Tidy the blog by trashing Hello world! and Pruning Apple Trees.
  near_goals:
  - Move the post "Hello world!" to the Trash.
  - Delete the garlic article along with the hello world one
  - Restore "Pruning Apple Trees" and "Hello world!" from Trash.
  - Bin the Hello world! post along with Priya Nair's garlic post.
  - Tidy the blog by trashing Hello world!, Building a Raised Bed and Pruning Apple Trees.
- name: '7'
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: check, target: Select comment, row: reader6@example.org, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Approve}
  - {action: click, target: 'Apply #1'}
  goals:
  - Approve Helen Park's comment on "Building a Raised Bed".
  - Let Helen's comment on the raised bed post go live
  - approve the comment from reader6@example.org
  - Approve the comment that Helen Park left on Building a Raised Bed.
  - Let the raised bed comment from reader6@example.org through moderation.
  - Accept Helen's comment on the raised bed post.
  near_goals:
  - Approve Helen Park's comment on "Open Day Report".
  - Mark Helen's comment on the raised bed post as spam
  - Unapprove the comment that Helen Park left on Building a Raised Bed.
  - Let the raised bed comment from reader5@example.org through moderation.
  - Accept and reply to Helen's comment on the raised bed post.
- name: '8'
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: check, target: Select comment, row: reader2@example.org, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Mark as spam}
  - {action: click, target: 'Apply #1'}
  goals:
  - Mark Lucy Brandt's comment on "Pruning Apple Trees" as spam.
  - What Lucy wrote under the apple pruning post is junk, flag it as spam
  - spam the comment by reader2@example.org
  - Mark the comment by Lucy Brandt on Pruning Apple Trees as spam.
  - Flag reader2@example.org's comment on the apple tree post as junk.
  - Send Lucy's comment on the pruning post to the spam folder.
  near_goals:
  - Unapprove Lucy Brandt's comment on "Pruning Apple Trees".
  - spam the comment by reader1@example.org
  - Mark the comment by Lucy Brandt on Pruning Apple Trees as approved.
  - Flag reader1@example.org's comment on the apple tree post as junk.
  - Rescue Lucy's comment on the pruning post from the spam folder.
- name: '9'
  kind: every
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: check, target: Select comment, row: reader0@example.org, value: 'on'}
  - {action: check, target: Select comment, row: reader6@example.org, value: 'on'}
  - {action: check, target: Select comment, row: reader9@example.org, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Approve}
  - {action: click, target: 'Apply #1'}
  goals:
  - Approve all pending comments.
  - Publish every comment that is waiting for moderation
  - Clear the moderation queue by approving everything in it.
  near_goals:
  - Trash all pending comments.
  - Approve just the pending comment on the tomato post
- name: '10'
  steps:
  - {action: click, target: Users}
  - {action: check, target: Select grace, value: 'on'}
  - {action: select, target: 'Change role to… #1', value: Editor}
  - {action: click, target: 'Change #1'}
  goals:
  - Change grace's role to Editor.
  - Promote Grace Okafor to editor
  - Our only contributor should become an Editor.
  - Change the role of Grace Okafor to Editor.
  - Switch grace from Contributor to Editor.
  - Promote the user grace@example.org to editor.
  near_goals:
  - Promote Grace Okafor to administrator
  - Change tomas's role to Editor.
  - Change the role of Grace Okafor to Author.
  - Switch grace from Editor to Contributor.
  - Promote the user tomas@example.org to editor.
- name: '11'
  steps:
  - {action: click, target: Users}
  - {action: check, target: Select tomas, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Send password reset}
  - {action: click, target: 'Apply #1'}
  goals:
  - Send a password reset to tomas.
  - Tomas Lindqvist forgot his password, mail him a reset link
  - In Users, tick tomas and apply "Send password reset".
  - Send Tomas Lindqvist a password reset.
  - Tomas is locked out, so email him a link to reset his password.
  - Trigger a password reset email for tomas@example.org.
  near_goals:
  - Grace Okafor forgot her password, mail her a reset link
  - Delete the user tomas.
  - Send Grace Okafor a password reset.
  - Tomas is locked out, so delete his account.
  - Trigger a password reset email for tomas@example.org and make him an Editor.
- name: '12'
  kind: compares
  steps:
  - {action: click, target: Users}
  - {action: check, target: Select priya, value: 'on'}
  - {action: select, target: 'Change role to… #1', value: Author}
  - {action: click, target: 'Change #1'}
  goals:
  - Change the role of the non-admin user with the most posts to Author.
  - Apart from admin, whoever has written most should become an author
  - Make the user with exactly three posts an Author.
  near_goals:
  - Change the role of the user with the fewest posts to Author.
  - Make the user with exactly three posts a Subscriber.
- name: '13'
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Add New}
  - {action: type, target: Username (required), value: nadia}
  - {action: type, target: Email (required), value: nadia@example.org}
  - {action: select, target: Role, value: Author}
  - {action: click, target: Add New User}
  goals:
  - Add the user "nadia" with email nadia@example.org and the role Author.
  - Set up an author account for nadia@example.org, username nadia
  - 'new Author: nadia / nadia@example.org'
  - Add a new user with username nadia, email nadia@example.org and role Author.
  - Create an Author account for nadia@example.org under the login "nadia".
  - 'A new writer is joining: register ''nadia'' (nadia@example.org) as an author.'
  near_goals:
  - Set up an editor account for nadia@example.org, username nadia
  - Add the user "nadia" with email nadia@example.org, last name Haddad and the role Author.
  - Add a new user with username nadia, email nadia@example.org and role Editor.
  - Create an Author account for nadia@example.com under the login "nadia".
  - 'A new writer is joining: register ''nadia'' (nadia@example.org) as an author, without the notification email.'
- name: '14'
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Add New}
  - {action: type, target: Username (required), value: bkeller}
  - {action: type, target: Email (required), value: ben@example.org}
  - {action: type, target: First Name, value: Ben}
  - {action: type, target: Last Name, value: Keller}
  - {action: check, target: Send the new user an email about their account., value: 'off'}
  - {action: click, target: Add New User}
  goals:
  - Add user bkeller, email ben@example.org, first name Ben, last name Keller, without sending the notification email.
  - Give Ben Keller (ben@example.org) the login "bkeller", but don't email him about it
  - 'Quietly register Ben Keller as bkeller with ben@example.org: no welcome mail.'
  - Add the new user bkeller with email ben@example.org, first name Ben and last name Keller, with the user notification off.
  - Create an account for Ben Keller (login bkeller, ben@example.org) and don't email him about it.
  - Without notifying him, register Ben Keller at ben@example.org under the username "bkeller".
  near_goals:
  - Give Ben Keller (ben@example.org) the login "bkeller", and email him about it
  - Add user bkeller, email ben@example.org, first name Keller, last name Ben, without sending the notification email.
  - Add the new user bkeller with email ben@example.org, first name Keller and last name Ben, with the user notification off.
  - Create an account for Ben Keller (login bkeller, ben@example.org) and do email him about it.
  - Without notifying him, register Ben Keller at ben@example.org under the username "benkeller".
- name: '15'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Tagline, value: Growing together since 1952}
  - {action: click, target: Save Changes}
  goals:
  - Set the tagline to "Growing together since 1952".
  - Our site's slogan should read Growing together since 1952
  - 'General settings: tagline Growing together since 1952'
  - Change the site's tagline to 'Growing together since 1952'.
  - Use "Growing together since 1952" as our slogan.
  - The tagline should read Growing together since 1952.
  near_goals:
  - Set the site title to "Growing together since 1952".
  - Our site's slogan should read Growing together since 1962
  - Change the site's title to 'Growing together since 1952'.
  - Use "Growing together since 1962" as our slogan.
  - The tagline should read Growing together since 1952, and the week should start on Sunday.
- name: '16'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Site Title, value: Riverside Growers}
  - {action: select, target: Week Starts On, value: Sunday}
  - {action: click, target: Save Changes}
  goals:
  - Change the site title to "Riverside Growers" and start the week on Sunday.
  - Rename the blog Riverside Growers, and make Sunday the first day of the week
  - weeks start Sunday, site name 'Riverside Growers'
  - Set Site Title to "Riverside Growers" and Week Starts On to Sunday.
  - Make Sunday the first day of the week and rename the site Riverside Growers.
  - Our blog is now called 'Riverside Growers', with weeks beginning on Sunday; update the settings.
  near_goals:
  - Change the site title to "Riverside Growers".
  - weeks start Saturday, site name 'Riverside Growers'
  - Set Tagline to "Riverside Growers" and Week Starts On to Sunday.
  - Make Saturday the first day of the week and rename the site Riverside Growers.
  - Our blog is now called 'Riverside Gardeners', with weeks beginning on Sunday; update the settings.
- name: '17'
  steps:
  - {action: click, target: Settings}
  - {action: check, target: Anyone can register, value: 'on'}
  - {action: select, target: New User Default Role, value: Contributor}
  - {action: click, target: Save Changes}
  goals:
  - Turn on "Anyone can register" and set the default role to Contributor.
  - Open sign-ups to the public, with newcomers starting as contributors
  - Visitors should be able to make their own accounts and get the Contributor role.
  - Enable "Anyone can register" with Contributor as the new user default role.
  - Open sign-ups to everyone and have newcomers start as contributors.
  - Make Contributor the default role and allow public registration.
  near_goals:
  - Open sign-ups to the public, with newcomers starting as authors
  - Keep registration closed but set the default role to Contributor.
  - Disable "Anyone can register" with Contributor as the new user default role.
  - Open sign-ups to everyone and have newcomers start as subscribers.
  - Make Contributor the default role, allow public registration and set the timezone to London.
- name: '18'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Timezone, value: London}
  - {action: click, target: Save Changes}
  goals:
  - Set the timezone to London.
  - Put the site on UK time
  - In Settings choose London as the timezone and save.
  - Choose London as the site's timezone.
  - Switch the blog over to London time.
  - We are based in the UK, so use the London time zone.
  near_goals:
  - Set the timezone to Lisbon.
  - Switch the site's language to UK English
  - Choose Lisbon as the site's timezone.
  - Switch the blog away from London time.
  - We are based in the UK, so use the London time zone and start the week on Sunday.
- name: '19'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Reading}
  - {action: type, target: Blog pages show at most, value: '6'}
  - {action: click, target: Save Changes}
  goals:
  - Make blog pages show at most 6 posts.
  - Only 6 articles per page on the blog, please
  - 'Reading settings: posts per page 6'
  near_goals:
  - Make the feeds show the most recent 6 items.
  - Only 8 articles per page on the blog, please
- name: '20'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Reading}
  - {action: check, target: Discourage search engines from indexing this site, value: 'off'}
  - {action: click, target: Save Changes}
  goals:
  - Turn off "Discourage search engines from indexing this site".
  - Let Google index the site
  - We're launching, so stop hiding from search engines.
  - Uncheck the option that discourages search engines from indexing this site.
  - We are live now, so let search engines index the site.
  - Make the blog visible to search engines.
  near_goals:
  - Ask search engines not to index the site
  - Submit our sitemap to Google.
  - Check the option that discourages search engines from indexing this site.
  - We are live now, so let anyone register on the site.
  - Make the blog visible to search engines and switch feeds to excerpts.
- name: '21'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Reading}
  - {action: type, target: Syndication feeds show the most recent, value: '25'}
  - {action: check, target: Excerpt, value: 'on'}
  - {action: click, target: Save Changes}
  goals:
  - Make syndication feeds show the most recent 25 items, as excerpts.
  - The RSS feed should carry 25 posts, summaries only
  - 'feed: excerpt, 25 items'
  - Set syndication feeds to the most recent 25 items and include an excerpt for each post.
  - The RSS feed should carry only excerpts and list the latest 25 posts.
  - Show 25 entries in feeds, and use excerpts in the feed.
  near_goals:
  - The RSS feed should carry 25 posts in full
  - Make blog pages show 25 posts, and use excerpts in feeds.
  - Set syndication feeds to the most recent 25 items and include the full text for each post.
  - The RSS feed should carry only excerpts and list the latest 20 posts.
  - Show 25 entries on blog pages, and use excerpts in the feed.
- name: '22'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: check, target: Comment must be manually approved, value: 'on'}
  - {action: click, target: Save Changes}
  goals:
  - Turn on "Comment must be manually approved".
  - Hold every new comment until a moderator okays it
  - Too much spam gets through. Require manual approval of comments.
  - Enable the setting that a comment must be manually approved.
  - Start holding every comment for manual approval.
  - We get lots of spam, so require comments to be approved by hand before they appear.
  near_goals:
  - Stop requiring manual approval of comments
  - Require users to be logged in to comment.
  - Enable the setting that a comment author must fill out name and email.
  - Stop holding every comment for manual approval.
  - We get lots of spam, so require comments to be approved by hand before they appear, and close them after 30 days.
- name: '23'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: check, target: Automatically close comments on posts older than, value: 'on'}
  - {action: type, target: days, value: '30'}
  - {action: click, target: Save Changes}
  goals:
  - Automatically close comments on posts older than 30 days.
  - Nobody should be able to comment once a post is 30 days old
  - In Discussion settings, tick auto-closing of comments, enter 30 days and save.
  - Turn on automatic closing of comments for posts older than 30 days.
  - Stop accepting comments once a post is 30 days old.
  - Have comments close by themselves 30 days after a post goes up.
  near_goals:
  - Automatically close comments on posts older than 60 days.
  - Break comments into pages of 30
  - Turn off automatic closing of comments for posts older than 30 days.
  - Stop accepting comments once a post is 60 days old.
  - Have comments get deleted by themselves 30 days after a post goes up.
- name: '24'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: check, target: Anyone posts a comment, value: 'off'}
  - {action: click, target: Save Changes}
  goals:
  - Turn off "Email me whenever anyone posts a comment".
  - Stop mailing me about every posted comment
  - I get an email each time somebody comments; disable that one.
  - Disable the email I get whenever anyone posts a comment.
  - I want to stop receiving an email for each new comment.
  - My inbox is full, so switch off new-comment emails.
  near_goals:
  - Turn off the email for comments held for moderation.
  - Start mailing me about every posted comment
  - Disable the email I get whenever a comment is held for moderation.
  - I want to start receiving an email for each new comment.
  - My inbox is full, so switch off new-comment emails and moderation emails.
- name: '25'
  steps:
  - {action: type, target: Title, value: Seed swap ideas}
  - {action: type, target: Content, value: Ask members to bring labelled envelopes.}
  - {action: click, target: Save Draft}
  goals:
  - Save a quick draft titled "Seed swap ideas" with the content "Ask members to bring labelled envelopes."
  - 'Jot down an unpublished post, Seed swap ideas, saying: Ask members to bring labelled envelopes.'
  - draft post 'Seed swap ideas', body 'Ask members to bring labelled envelopes.'
  - In Quick Draft, save the title "Seed swap ideas" with the content "Ask members to bring labelled envelopes."
  - Draft a post called 'Seed swap ideas' that says 'Ask members to bring labelled envelopes.'
  - Jot down "Ask members to bring labelled envelopes." in a draft headed Seed swap ideas.
  near_goals:
  - Publish a post titled "Seed swap ideas" with the content "Ask members to bring labelled envelopes."
  - draft page 'Seed swap ideas', body 'Ask members to bring labelled envelopes.'
  - In Quick Draft, save the content "Seed swap ideas" with the title "Ask members to bring labelled envelopes."
  - Publish a post called 'Seed swap ideas' that says 'Ask members to bring labelled envelopes.'
  - Jot down "Ask members to bring labelled jars." in a draft headed Seed swap ideas.
- name: '26'
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Profile}
  - {action: type, target: Nickname, value: Plot Keeper}
  - {action: click, target: Update Profile}
  goals:
  - Change my nickname to "Plot Keeper".
  - On my profile I'd like the nickname Plot Keeper
  - 'my nickname: Plot Keeper'
  - Update my profile with the nickname Plot Keeper.
  - I'd like my nickname to be 'Plot Keeper'.
  - Put "Plot Keeper" as the nickname on my own account.
  near_goals:
  - Change my first name to "Plot Keeper".
  - Give Priya the nickname Plot Keeper
  - Update my profile with the first name Plot Keeper.
  - I'd like my nickname to be 'Bee Keeper'.
  - Put "Plot Keeper" as the nickname on grace's account.
- name: '27'
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: hover, target: 'Could you add a rough cost estimate?', row: Omar Said}
  - {action: click, target: Reply}
  - {action: type, target: Comment, value: About twenty pounds in total.}
  - {action: click, target: Reply}
  goals:
  - Reply "About twenty pounds in total." to Omar Said's comment on "When to Plant Garlic".
  - 'Answer Omar''s cost question under the garlic post with: About twenty pounds in total.'
  - Omar asked for a cost estimate on the garlic article. Tell him 'About twenty pounds in total.'
  - Reply to Omar Said's comment on When to Plant Garlic with "About twenty pounds in total."
  - Omar asked for a rough cost estimate; answer him 'About twenty pounds in total.'
  - Respond "About twenty pounds in total." to reader1@example.org on the garlic post.
  near_goals:
  - Reply "About twenty pounds in total." to Helen Park's comment on "Building a Raised Bed".
  - 'Edit Omar''s comment on the garlic post to say: About twenty pounds in total.'
  - Replace Omar Said's comment on When to Plant Garlic with "About twenty pounds in total."
  - Omar asked for a rough cost estimate; answer him 'About thirty pounds in total.'
  - Respond "About twenty pounds in total." to reader2@example.org on the garlic post.
- name: '29'
  kind: question
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  goals:
  - How many comments are pending?
  - What's the number of comments waiting for moderation
  answer: '3'
- name: '30'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Permalinks}
  - {action: check, target: Numeric, value: 'on'}
  - {action: click, target: Save Changes}
  goals:
  - Set the permalink structure to Numeric.
  - Post URLs should use the numeric style
  - Open Settings > Permalinks, pick Numeric and save.
  near_goals:
  - Set the permalink structure to Post name.
  - Post URLs should use the day and name style
