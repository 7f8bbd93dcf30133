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
- name: '101'
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “When to Plant Garlic” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: type, target: Title, value: Autumn Planting}
  - {action: click, target: Update}
  goals:
  - Change the title of the post "When to Plant Garlic" to "Autumn Planting".
  - Priya's garlic article should be called Autumn Planting
  - It covers onions now too, so rename the garlic post to "Autumn Planting", keeping its slug.
  - Retitle When to Plant Garlic as Autumn Planting, please.
  near_goals:
  - Change the slug of the post "When to Plant Garlic" to "Autumn Planting".
  - Priya's garlic article should be tagged Autumn Planting
  - It covers onions now too, so rename the garlic post to "Autumn Planting" and pin it.
- name: '102'
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “Pruning Apple Trees” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: type, target: Title, value: Autumn Planting}
  - {action: click, target: Update}
  goals:
  - Set the title of "Pruning Apple Trees" to "Autumn Planting".
  - Give Tomas's piece on apples the headline Autumn Planting
  - The garlic post is fine as it is; it's the pruning one that needs renaming to "Autumn Planting".
  - 'apple tree post: new title Autumn Planting'
  near_goals:
  - Set the title of "Pruning Apple Trees" to "Autumn Pruning".
  - Give Priya's piece on garlic the headline Autumn Planting
  - The pruning post is fine as it is; it's the garlic one that needs renaming to "Autumn Planting".
- name: '103'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: type, target: Name, value: Autumn Planting}
  - {action: click, target: Add New Category}
  goals:
  - Add a new category "Autumn Planting".
  - I want a blog section called Autumn Planting to file articles under
  - Our tags are a mess, so create a top-level category named "Autumn Planting".
  - New category Autumn Planting, no parent.
  near_goals:
  - Add a new tag "Autumn Planting".
  - Our tags are a mess, so create a category named "Autumn Planting" under Vegetables.
  - New post Autumn Planting, no category.
- name: '104'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Tags}
  - {action: type, target: Name, value: Autumn Planting}
  - {action: click, target: Add New Tag}
  goals:
  - Add a new tag named "Autumn Planting".
  - Make a keyword Autumn Planting that I can label articles with later
  - We have enough categories already — set up "Autumn Planting" as a tag.
  - Could you create the tag Autumn Planting?
  near_goals:
  - Add a new tag named "Autumn Planting" with the slug "fall".
  - We have enough tags already — set up "Autumn Planting" as a category.
  - Could you rename the autumn tag to Autumn Planting?
- name: '105'
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “When to Plant Garlic” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: select, target: Status, value: Draft}
  - {action: click, target: Update}
  goals:
  - Set the status of "When to Plant Garlic" to Draft.
  - Unpublish the garlic article
  - The dates in the garlic post are wrong. Turn it back into a draft, but don't delete it.
  - When to Plant Garlic -> draft
  near_goals:
  - Set the status of "When to Plant Garlic" to Pending Review.
  - Get rid of the garlic article
  - The dates in the tomato post are wrong. Turn it back into a draft, but don't delete it.
- name: '106'
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “When to Plant Garlic” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: check, target: Private, value: 'on'}
  - {action: click, target: Update}
  goals:
  - Make the post "When to Plant Garlic" private.
  - Only admins and editors should be able to see the garlic article
  - A member complained in the comments, so switch the garlic post to private for now.
  - Please mark Priya's garlic post as Private.
  near_goals:
  - Make the post "When to Plant Garlic" sticky.
  - A member complained in the comments, so switch the garlic post to draft for now.
  - Please mark Priya's garlic post as Private and close its comments.
- name: '107'
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “When to Plant Garlic” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: check, target: Make this post sticky, value: 'on'}
  - {action: click, target: Update}
  goals:
  - Make "When to Plant Garlic" sticky.
  - Pin the garlic article to the top of the blog
  - It's clove season and everyone is asking — keep the garlic post stuck at the top of the front page.
  - Sticky on for When to Plant Garlic; it stays published.
  near_goals:
  - Make "Pruning Apple Trees" sticky.
  - Unpin the garlic article from the top of the blog
  - Private on for When to Plant Garlic; it stays published.
- name: '108'
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “Growing Tomatoes on a Balcony” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: check, target: Allow Comments, value: 'off'}
  - {action: click, target: Update}
  goals:
  - Turn off Allow Comments on "Growing Tomatoes on a Balcony".
  - Stop readers replying to the tomato article
  - The balcony tomatoes post draws too much spam. Close its comments and leave pings alone.
  - No more comments on the tomato post, thanks.
  near_goals:
  - Turn off Allow Pings on "Growing Tomatoes on a Balcony".
  - Stop readers replying to any new article
  - The balcony tomatoes post draws too much spam. Close its comments and pings.
- name: '109'
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “Growing Tomatoes on a Balcony” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: check, target: Allow Pings, value: 'off'}
  - {action: click, target: Update}
  goals:
  - Untick Allow Pings for the post "Growing Tomatoes on a Balcony".
  - Block trackbacks on the tomato article
  - Readers may go on commenting, but the balcony tomatoes post shouldn't accept pingbacks.
  - disable pings on the tomatoes post
  near_goals:
  - Tick Allow Pings for the post "Growing Tomatoes on a Balcony".
  - Block trackbacks on the garlic article
  - Pingbacks may go on, but the balcony tomatoes post shouldn't accept comments.
- name: '110'
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “Growing Tomatoes on a Balcony” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: check, target: Fruit, value: 'on'}
  - {action: click, target: Update}
  goals:
  - Add the category Fruit to "Growing Tomatoes on a Balcony".
  - File the tomato article under Fruit as well
  - Botanists insist, so put the tomato post in Fruit, keeping it in Vegetables too.
  - The balcony tomatoes post should be in both Vegetables and Fruit.
  near_goals:
  - Add the tag Fruit to "Growing Tomatoes on a Balcony".
  - File the tomato article under Fruit instead of Vegetables
  - The balcony tomatoes post should be in both Vegetables and Projects.
- name: '111'
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “Growing Tomatoes on a Balcony” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: check, target: Fruit, value: 'on'}
  - {action: check, target: Vegetables, value: 'off'}
  - {action: click, target: Update}
  goals:
  - On "Growing Tomatoes on a Balcony", tick the category Fruit and untick Vegetables.
  - Move the tomato article from Vegetables over to Fruit
  - A tomato isn't a vegetable! That balcony post belongs in Fruit only.
  - Recategorise the tomatoes post as Fruit instead of Vegetables.
  near_goals:
  - Move the garlic article from Vegetables over to Fruit
  - A tomato is both! That balcony post belongs in Fruit as well as Vegetables.
  - Recategorise the tomatoes post as Soil instead of Vegetables.
- name: '112'
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “Strawberries from Runners” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: select, target: Author, value: Priya Nair (priya)}
  - {action: select, target: Status, value: Published}
  - {action: click, target: Update}
  goals:
  - Set the author of "Strawberries from Runners" to Priya Nair and its status to Published.
  - Put the strawberry article live under Priya's name
  - Grace has left the committee. Hand her pending strawberries post to Priya and publish it.
  - Publish Strawberries from Runners with priya as author.
  near_goals:
  - Set the author of "Strawberries from Runners" to Priya Nair and its status to Draft.
  - Put the strawberry article live under Tomas's name
  - Grace has left the committee. Hand her pending strawberries post to Priya.
- name: '113'
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “Strawberries from Runners” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: select, target: Author, value: Priya Nair (priya)}
  - {action: click, target: Update}
  goals:
  - Change the author of "Strawberries from Runners" to Priya Nair.
  - Hand Grace's strawberry article over to Priya
  - Priya rewrote most of the strawberries post, so credit it to her, but don't publish it yet.
  - 'Strawberries from Runners: author Priya, status Pending Review.'
  near_goals:
  - Change the author of "Pruning Apple Trees" to Priya Nair.
  - Priya rewrote most of the strawberries post, so credit it to her and publish it.
  - 'Strawberries from Runners: author Tomas, status Pending Review.'
- name: '114'
  steps:
  - {action: click, target: Pages}
  - {action: hover, target: “Plot Fees” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: select, target: Parent, value: About Us}
  - {action: type, target: Order, value: '2'}
  - {action: click, target: Update}
  goals:
  - Set the parent of the page "Plot Fees" to About Us and its order to 2.
  - Nest the fees page under About Us, in position 2
  - We're tidying the site and Contact stays where it is. Make Plot Fees a subpage of About Us with order 2.
  - 'Plot Fees: order 2, parent About Us'
  near_goals:
  - Set the parent of the page "About Us" to Plot Fees and its order to 2.
  - Nest the fees page under About Us, in position 3
  - 'Plot Fees: parent About Us'
- name: '115'
  steps:
  - {action: click, target: Pages}
  - {action: hover, target: “Contact” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: select, target: Parent, value: About Us}
  - {action: click, target: Update}
  goals:
  - Set About Us as the parent of the Contact page.
  - Tuck the contact page underneath About Us
  - There are too many top-level pages — make Contact a child of About Us.
  - Please move Contact below About Us as a subpage, leaving its order at 0.
  near_goals:
  - Set Contact as the parent of the About Us page.
  - Tuck the fees page underneath About Us
  - Please move Contact below About Us as a subpage, with order 2.
- name: '116'
  steps:
  - {action: click, target: Pages}
  - {action: hover, target: “Plot Fees” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: type, target: Slug, value: rent}
  - {action: click, target: Update}
  goals:
  - Change the slug of the page "Plot Fees" to "rent".
  - The fees page's web address should end in rent
  - We need a short link for the flyer. Give Plot Fees the URL slug "rent", keeping its title.
  - 'Plot Fees slug: rent'
  near_goals:
  - Change the title of the page "Plot Fees" to "rent".
  - The contact page's web address should end in rent
  - 'Plot Fees password: rent'
- name: '117'
  steps:
  - {action: click, target: Pages}
  - {action: hover, target: “Plot Fees” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: type, target: Password, value: rent}
  - {action: click, target: Update}
  goals:
  - Set the password "rent" on the Plot Fees page.
  - Lock the fees page so that visitors must enter rent to read it
  - Prices are for members only, so protect Plot Fees with the password "rent".
  - password-protect Plot Fees using rent
  near_goals:
  - Set the slug "rent" on the Plot Fees page.
  - Prices are for members only, so make Plot Fees private.
  - password-protect About Us using rent
- name: '118'
  steps:
  - {action: click, target: Pages}
  - {action: check, target: Select Sample Page, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Move to Trash}
  - {action: click, target: 'Apply #1'}
  goals:
  - Move "Sample Page" to the Trash.
  - Get rid of the example page that came with WordPress
  - Sample Page is just leftover filler, like the Hello world post. Bin that page.
  - Please delete Sample Page.
  near_goals:
  - Move "Contact" to the Trash.
  - Get rid of the example post that came with WordPress
  - Please unpublish Sample Page without deleting it.
- name: '119'
  steps:
  - {action: click, target: Pages}
  - {action: hover, target: “Sample Page” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: select, target: Status, value: Draft}
  - {action: click, target: Update}
  goals:
  - Change the status of "Sample Page" to Draft.
  - Take the sample page offline but keep it as a draft
  - I may reuse its layout, so unpublish Sample Page rather than trashing it.
  - Sample Page back to draft
  near_goals:
  - Change the status of "Sample Page" to Pending Review.
  - I won't reuse its layout, so trash Sample Page rather than unpublishing it.
  - Plot Fees back to draft
- name: '120'
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: hover, target: I checked this again today and it still applies.}
  - {action: click, target: Quick edit this comment}
  - {action: type, target: Comment, value: Best done before the buds open.}
  - {action: click, target: Update Comment}
  goals:
  - Edit Lucy Brandt's comment on "Pruning Apple Trees" to read "Best done before the buds open."
  - 'Reword what Lucy wrote under the apple article as: Best done before the buds open.'
  - Lucy emailed a correction to her pruning comment. Replace its text with "Best done before the buds open."
  - The comment "I checked this again today" on the pruning post should say Best done before the buds open.
  near_goals:
  - Reply to Lucy Brandt's comment on "Pruning Apple Trees" with "Best done before the buds open."
  - 'Reword what Omar wrote under the garlic article as: Best done before the buds open.'
  - Lucy emailed a correction to her pruning comment. Replace its text with "Best done before the buds open." and unapprove it.
- name: '121'
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: hover, target: I checked this again today and it still applies.}
  - {action: click, target: Reply}
  - {action: type, target: Comment, value: Best done before the buds open.}
  - {action: click, target: Reply}
  goals:
  - Reply "Best done before the buds open." to Lucy Brandt's comment on "Pruning Apple Trees".
  - 'Answer Lucy under the apple article: Best done before the buds open.'
  - Tomas is away, so respond to Lucy's pruning comment with "Best done before the buds open." Leave her own words alone.
  - Write back to the commenter on the pruning post saying Best done before the buds open.
  near_goals:
  - Change Lucy Brandt's comment on "Pruning Apple Trees" to "Best done before the buds open."
  - 'Answer Helen under the tomato article: Best done before the buds open.'
  - Write back to the commenter on the pruning post saying Best done after the leaves fall.
- name: '122'
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: hover, target: 'Could you add a rough cost estimate?', row: Omar Said}
  - {action: click, target: Unapprove this comment}
  goals:
  - Unapprove Omar Said's comment on "When to Plant Garlic".
  - Send Omar's question about garlic costs back to the moderation queue
  - 'I want Priya to vet it first: hide Omar''s comment on the garlic post, but don''t delete it.'
  - Set the comment on the garlic post back to pending.
  near_goals:
  - Approve Omar Said's comment on "When to Plant Garlic".
  - Send Omar's question about compost back to the moderation queue
  - Mark the comment on the garlic post as spam.
- name: '123'
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: hover, target: 'Could you add a rough cost estimate?', row: Omar Said}
  - {action: click, target: Move this comment to the Trash}
  goals:
  - Move Omar Said's comment on "When to Plant Garlic" to the Trash.
  - Get rid of Omar's question asking for a cost estimate
  - Helen asked the same thing elsewhere, so delete Omar's comment on the garlic post.
  - bin the comment under the garlic article
  near_goals:
  - Unapprove Omar Said's comment on "When to Plant Garlic".
  - Get rid of Helen's question asking for a cost estimate
  - bin the garlic article
- name: '124'
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: hover, target: 'Is there a simpler option for beginners?', row: Omar Said}
  - {action: click, target: Move this comment to the Trash}
  goals:
  - Trash Omar Said's comment on "Compost in Twelve Weeks".
  - Remove Omar's question about a simpler option under the compost article
  - Omar asked us to delete what he wrote on the compost post; his garlic comment can stay.
  - Please bin Omar's compost comment.
  near_goals:
  - Mark Omar Said's comment on "Compost in Twelve Weeks" as spam.
  - Remove Helen's question about a simpler option under the open day article
  - Omar asked us to delete what he wrote on the garlic post; his compost comment can stay.
- name: '125'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: hover, target: “Soil” (Edit)}
  - {action: click, target: Quick edit “Soil” inline}
  - {action: type, target: Name, row: Quick Edit, value: Composting}
  - {action: click, target: Update Category}
  goals:
  - Rename the category Soil to "Composting".
  - The Soil section of the blog should be called Composting from now on
  - Old links must keep working, so leave the slug and change only the Soil category's name to "Composting".
  - category Soil -> Composting
  near_goals:
  - Add the category "Composting" under Soil.
  - The Projects section of the blog should be called Composting from now on
  - Old links don't matter, so change the Soil category's name and slug to "Composting".
- name: '126'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: type, target: Name, value: Composting}
  - {action: select, target: Parent Category, value: Soil}
  - {action: click, target: Add New Category}
  goals:
  - Add a category "Composting" with the parent Soil.
  - Make a Composting subsection inside Soil
  - We write about heaps a lot now. Create "Composting" as a subcategory of Soil.
  - Under Soil, new child category Composting please
  near_goals:
  - Add a category "Soil" with the parent Composting.
  - We write about heaps a lot now. Create "Composting" as a top-level category.
  - Rename the Soil category Composting please
- name: '127'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Tags}
  - {action: check, target: Select winter, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Delete}
  - {action: click, target: 'Apply #1'}
  goals:
  - Delete the tag "winter".
  - Get rid of the winter keyword
  - No published post uses the winter tag, unlike summer, so remove it.
  - Drop winter from the site's tag list.
  near_goals:
  - Delete the tag "summer".
  - Get rid of the winter and spring keywords
  - Add winter to the site's tag list.
- name: '128'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Tags}
  - {action: check, target: Select winter, value: 'on'}
  - {action: check, target: Select summer, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Delete}
  - {action: click, target: 'Apply #1'}
  goals:
  - Delete the tags "winter" and "summer".
  - Throw out both the summer and winter labels
  - Spring and autumn can stay, but the other two season tags should go.
  - 'remove tags: summer, winter'
  near_goals:
  - Delete the tag "winter".
  - Summer and winter can stay, but the other two season tags should go.
  - 'remove tags: summer, winter, autumn'
- name: '129'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Media, row: Settings}
  - {action: type, target: Max Width, row: Medium size, value: '640'}
  - {action: type, target: Max Height, row: Medium size, value: '480'}
  - {action: click, target: Save Changes}
  goals:
  - Set the medium image size to max width 640 and max height 480.
  - Mid-sized pictures should be at most 640 wide and 480 tall
  - Photos look tiny in posts. Make the medium size 640 by 480 and leave large alone.
  - 'Media settings: medium 640x480'
  near_goals:
  - Set the medium image size to max width 480 and max height 640.
  - Thumbnails should be at most 640 wide and 480 tall
  - 'Media settings: large 640x480'
- name: '130'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Media, row: Settings}
  - {action: type, target: Max Width, row: Large size, value: '640'}
  - {action: type, target: Max Height, row: Large size, value: '480'}
  - {action: click, target: Save Changes}
  goals:
  - Set Large size to a max width of 640 and a max height of 480.
  - Cap the biggest picture size at 640 across and 480 high
  - We're short of disk space — shrink large images to 640 x 480.
  - 'Large images: height 480, width 640, please.'
  near_goals:
  - Set Medium size to a max width of 640 and a max height of 480.
  - We're short of disk space — shrink large images to 800 x 480.
  - 'Large images: height 640, width 480, please.'
- name: '131'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Media, row: Settings}
  - {action: check, target: Crop thumbnail to exact dimensions (normally thumbnails are proportional), value: 'off'}
  - {action: click, target: Save Changes}
  goals:
  - Turn off "Crop thumbnail to exact dimensions".
  - Stop cutting the edges off thumbnails
  - Heads get chopped in the open day photos, so make thumbnails proportional rather than cropped.
  - Disable thumbnail cropping; size stays 150 by 150.
  near_goals:
  - Turn on "Crop thumbnail to exact dimensions".
  - Stop sorting uploads into monthly folders
  - Disable thumbnail cropping and make the size 200 by 200.
- name: '132'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Writing}
  - {action: select, target: Default Post Category, value: News}
  - {action: click, target: Save Changes}
  goals:
  - Set the Default Post Category to News.
  - New articles should land in News unless the writer picks something else
  - Too much ends up in Uncategorized. Make News the default category for posts.
  - 'Writing settings: default post category News, format Standard'
  near_goals:
  - Set the Default Mail Category to News.
  - New articles should land in Projects unless the writer picks something else
  - 'Writing settings: default post category News, format Aside'
- name: '133'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Writing}
  - {action: select, target: Default Mail Category, value: News}
  - {action: click, target: Save Changes}
  goals:
  - Set the Default Mail Category to News.
  - Articles sent in by email should be filed under News
  - The secretary mails in her notices; have emailed posts go to News, without changing the normal default.
  - 'Post via email: use the News category.'
  near_goals:
  - Set the Default Post Category to News.
  - Articles sent in by email should be filed under Projects
  - Have both emailed posts and normal posts default to News.
- name: '134'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: type, target: When a comment contains any of these words in its, row: Comment Moderation, value: casino}
  - {action: click, target: Save Changes}
  goals:
  - Add "casino" to the Comment Moderation word list.
  - Hold any comment that mentions casino until I've looked at it
  - Some are about our charity night, so comments containing "casino" should be queued for review, not trashed.
  - 'moderation keyword: casino'
  near_goals:
  - Add "casino" to the Disallowed Comment Keys.
  - Hold any comment that mentions poker until I've looked at it
  - None are about our charity night, so comments containing "casino" should be trashed, not queued for review.
- name: '135'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: type, target: When a comment contains any of these words in its, row: Disallowed Comment Keys, value: casino}
  - {action: click, target: Save Changes}
  goals:
  - Add "casino" to the Disallowed Comment Keys.
  - Ban the word casino from comments
  - I'm tired of moderating gambling spam — send comments containing "casino" straight to the Trash.
  - Put casino on the comment blocklist.
  near_goals:
  - Add "casino" to the Comment Moderation words.
  - Ban the words casino and loans from comments
  - Take casino off the comment blocklist.
- name: '136'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: check, target: Break comments into pages with, value: 'on'}
  - {action: type, target: top level comments per page and the, value: '20'}
  - {action: select, target: Comments should be displayed with the comments at the top, value: newer}
  - {action: click, target: Save Changes}
  goals:
  - Break comments into pages of 20 top level comments, with newer comments at the top.
  - Show readers' replies 20 at a time, latest first
  - Threads are getting long. Paginate comments at 20 per page and put the newest on top.
  - Comment paging on, 20 per page, last page by default, newer first
  near_goals:
  - Break comments into pages of 20 top level comments, with older comments at the top.
  - Show readers' replies 30 at a time, latest first
  - Comment paging on, 20 per page, first page by default, newer first
- name: '137'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: check, target: Break comments into pages with, value: 'on'}
  - {action: type, target: top level comments per page and the, value: '20'}
  - {action: click, target: Save Changes}
  goals:
  - Break comments into pages with 20 top level comments per page.
  - Split long discussions up, 20 comments at a time
  - Posts load slowly on phones, so paginate comments by 20, keeping the oldest on top.
  - Please turn on comment paging at 20 a page.
  near_goals:
  - Make blog pages show at most 20 posts per page.
  - Posts load slowly on phones, so paginate comments by 20, with the newest on top.
  - Please turn on comment paging at 25 a page.
- name: '138'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: check, target: Users must be registered and logged in to comment, value: 'on'}
  - {action: click, target: Save Changes}
  goals:
  - Turn on "Users must be registered and logged in to comment".
  - Only let signed-in members leave comments
  - Strangers keep posting junk — require a login for commenting.
  - No guest comments; people need an account.
  near_goals:
  - Turn on "Comment must be manually approved".
  - Let people leave comments without signing in
  - Strangers keep posting junk — switch off commenting on new posts.
- name: '139'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: check, target: Allow people to submit comments on new posts, value: 'off'}
  - {action: click, target: Save Changes}
  goals:
  - Untick "Allow people to submit comments on new posts".
  - Future articles shouldn't take comments by default
  - Discussion has moved to our group chat. Disable comments for new posts; old ones stay as they are.
  - default comments off for new posts
  near_goals:
  - Untick "Allow link notifications from other blogs on new posts".
  - Future articles should take comments by default
  - Discussion has moved to our group chat. Close comments on old posts; new ones stay as they are.
- name: '140'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Permalinks}
  - {action: type, target: Category base, value: topics}
  - {action: click, target: Save Changes}
  goals:
  - Set the Category base to "topics".
  - Category links should use topics as their URL prefix
  - Tag addresses are fine, but change the permalink base for categories to "topics".
  - 'Permalinks: category base topics'
  near_goals:
  - Set the Tag base to "topics".
  - Create a category called topics
  - 'Permalinks: category base topics, structure Post name'
- name: '141'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Permalinks}
  - {action: type, target: Tag base, value: topics}
  - {action: click, target: Save Changes}
  goals:
  - Set the Tag base to "topics".
  - Web addresses of tag pages should start with topics
  - Nobody knows what a tag is, so use "topics" as the prefix in tag URLs.
  - Please make topics the permalink base for tags, keeping the Plain structure.
  near_goals:
  - Add the tag "topics".
  - Web addresses of category pages should start with topics
  - Nobody knows what a tag is, so use "themes" as the prefix in tag URLs.
- name: '142'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Reading}
  - {action: check, target: A static page (select below), value: 'on'}
  - {action: select, target: Homepage, value: About Us}
  - {action: click, target: Save Changes}
  goals:
  - Set the homepage to the static page About Us.
  - Visitors should land on About Us instead of the latest articles
  - We hardly blog in winter. Make About Us the front page.
  - 'Static front page: About Us, no posts page.'
  near_goals:
  - Set the posts page to the static page About Us.
  - Visitors should land on Contact instead of the latest articles
  - 'Static front page: About Us, posts page Sample Page.'
- name: '143'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Reading}
  - {action: check, target: A static page (select below), value: 'on'}
  - {action: select, target: Homepage, value: About Us}
  - {action: select, target: Posts page, value: Sample Page}
  - {action: click, target: Save Changes}
  goals:
  - Use a static homepage, with About Us as Homepage and Sample Page as Posts page.
  - Open the site on About Us and list the blog on Sample Page
  - For the relaunch, About Us becomes the front page, while posts move to Sample Page.
  - posts page = Sample Page, homepage = About Us
  near_goals:
  - Use a static homepage, with Sample Page as Homepage and About Us as Posts page.
  - Open the site on About Us and list the blog on Contact
  - For the relaunch, About Us becomes the front page.
- name: '144'
  steps:
  - {action: hover, target: Appearance}
  - {action: click, target: Menus}
  - {action: type, target: Menu Name, value: Members}
  - {action: check, target: Primary menu, value: 'on'}
  - {action: click, target: Create Menu}
  goals:
  - Create a menu named "Members" in the Primary menu location.
  - Set up a main navigation called Members
  - Nobody can find the fees page. Start a menu "Members" and make it the primary one.
  - New primary menu Members, without auto-adding pages.
  near_goals:
  - Create a menu named "Members" in the Secondary menu location.
  - Set up a page called Members
  - New primary menu Members, auto-adding pages.
- name: '145'
  steps:
  - {action: hover, target: Appearance}
  - {action: click, target: Menus}
  - {action: type, target: Menu Name, value: Members}
  - {action: check, target: Secondary menu, value: 'on'}
  - {action: check, target: Automatically add new top-level pages to this menu, value: 'on'}
  - {action: click, target: Create Menu}
  goals:
  - Create the menu "Members" as Secondary menu and automatically add new top-level pages to it.
  - Make a secondary navigation called Members that picks up new pages by itself
  - I always forget to link things, so build a "Members" menu for the secondary spot with auto add pages on.
  - 'Menu Members: secondary location, auto-add pages'
  near_goals:
  - Create the menu "Members" as Primary menu and automatically add new top-level pages to it.
  - Make a secondary navigation called Members
  - 'Menu Members: primary and secondary locations, auto-add pages'
- name: '146'
  steps:
  - {action: hover, target: Tools}
  - {action: click, target: Export Personal Data}
  - {action: type, target: Username or email address, value: grace@example.org}
  - {action: click, target: Send Request}
  goals:
  - Add a personal data export request for grace@example.org.
  - grace@example.org wants a copy of everything we hold on her; log the request
  - Grace is leaving but keeps her account. File a data export request for "grace@example.org", with the confirmation email.
  - GDPR export for grace@example.org, and mail her to confirm
  near_goals:
  - Add a personal data erasure request for grace@example.org.
  - priya@example.org wants a copy of everything we hold on her; log the request
  - GDPR export for grace@example.org, and don't mail her to confirm
- name: '148'
  steps:
  - {action: hover, target: Tools}
  - {action: click, target: Export Personal Data}
  - {action: type, target: Username or email address, value: grace@example.org}
  - {action: check, target: Send personal data export confirmation email., value: 'off'}
  - {action: click, target: Send Request}
  goals:
  - Add a data export request for "grace@example.org" without sending the confirmation email.
  - Log that grace@example.org wants a copy of her data, but don't write to her
  - She already confirmed by phone, so skip the email when you file the personal data export for grace@example.org.
  - Export request, "grace@example.org", no confirmation mail
  near_goals:
  - Add a data export request for "grace@example.org" and send the confirmation email.
  - Log that grace@example.org wants her data wiped, but don't write to her
  - Export request, "tomas@example.org", no confirmation mail
- name: '149'
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Profile}
  - {action: type, target: First Name, value: Morgan}
  - {action: type, target: Last Name, value: Ellis}
  - {action: click, target: Update Profile}
  goals:
  - In my profile set First Name to "Morgan" and Last Name to "Ellis".
  - 'Put my name on my account: I''m Morgan Ellis'
  - My profile has no name at all. Fill in "Morgan" with the surname "Ellis", keeping the nickname.
  - my surname is Ellis, given name Morgan - update my details
  near_goals:
  - In my profile set First Name to "Ellis" and Last Name to "Morgan".
  - Create an account for Morgan Ellis
  - My profile has no name at all. Fill in "Morgan" with the surname "Ellis" and the nickname "Mo".
- name: '150'
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Profile}
  - {action: type, target: Biographical Info, value: Growing leeks on plot 14 since 2009.}
  - {action: click, target: Update Profile}
  goals:
  - Set my Biographical Info to "Growing leeks on plot 14 since 2009."
  - My about-me blurb should say Growing leeks on plot 14 since 2009.
  - Priya wants every author to have a bio. Mine is "Growing leeks on plot 14 since 2009."
  - 'Update my bio: Growing leeks on plot 14 since 2009.'
  near_goals:
  - Set the tagline to "Growing leeks on plot 14 since 2009."
  - My about-me blurb should say Growing leeks on plot 41 since 2009.
  - 'Update Priya''s bio: Growing leeks on plot 14 since 2009.'
- name: '151'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Tagline, value: Growing leeks on plot 14 since 2009.}
  - {action: click, target: Save Changes}
  goals:
  - Change the Tagline to "Growing leeks on plot 14 since 2009."
  - The slogan under the site's name should read Growing leeks on plot 14 since 2009.
  - Keep the title Riverside Allotments, and use "Growing leeks on plot 14 since 2009." as the site's subtitle.
  - 'site motto: Growing leeks on plot 14 since 2009.'
  near_goals:
  - Change the Site Title to "Growing leeks on plot 14 since 2009."
  - The bio under my name should read Growing leeks on plot 14 since 2009.
  - 'site motto: Growing beans on plot 14 since 2009.'
- name: '152'
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Profile}
  - {action: check, target: Midnight, value: 'on'}
  goals:
  - Set my Admin Color Scheme to Midnight.
  - Give my dashboard the Midnight look
  - I mostly moderate comments at night, so switch my admin colours to Midnight.
  - Midnight colour scheme for me, please.
  near_goals:
  - Set my Admin Color Scheme to Modern.
  - Give Grace's dashboard the Midnight look
  - Midnight colour scheme for me, and hide the toolbar, please.
- name: '153'
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Profile}
  - {action: check, target: Show Toolbar when viewing site, value: 'off'}
  - {action: click, target: Update Profile}
  goals:
  - Turn off "Show Toolbar when viewing site" in my profile.
  - Hide the black admin bar when I browse the site
  - I need clean screenshots of the homepage — remove my front-end toolbar.
  - no toolbar for me on the public pages
  near_goals:
  - Turn on "Show Toolbar when viewing site" in my profile.
  - Hide the black admin bar when Tomas browses the site
  - no visual editor for me on the pages
- name: '154'
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Profile}
  - {action: check, target: Disable the visual editor when writing, value: 'on'}
  - {action: click, target: Update Profile}
  goals:
  - Disable the visual editor when writing, in my profile.
  - I'd rather write in raw HTML than with the WYSIWYG view; set that for my account
  - It keeps mangling my tables, so switch off the visual editor for me. Syntax highlighting can stay.
  - Visual editor off for my user.
  near_goals:
  - Disable syntax highlighting when editing code, in my profile.
  - It no longer mangles my tables, so switch the visual editor back on for me.
  - Visual editor and toolbar off for my user.
- name: '155'
  steps:
  - {action: click, target: Users}
  - {action: check, target: Select tomas, value: 'on'}
  - {action: select, target: 'Change role to… #1', value: Subscriber}
  - {action: click, target: 'Change #1'}
  goals:
  - Change the role of tomas to Subscriber.
  - Demote Mr Lindqvist to a read-only subscriber
  - Tomas has stopped writing for us. Make him a Subscriber, but don't delete his account.
  - 'tomas: Author -> Subscriber'
  near_goals:
  - Change the role of tomas to Contributor.
  - Demote Ms Nair to a read-only subscriber
  - Tomas and Grace have stopped writing for us. Make them Subscribers, but don't delete their accounts.
- name: '156'
  steps:
  - {action: click, target: Users}
  - {action: check, target: Select tomas, value: 'on'}
  - {action: check, target: Select grace, value: 'on'}
  - {action: select, target: 'Change role to… #1', value: Subscriber}
  - {action: click, target: 'Change #1'}
  goals:
  - Change the role of tomas and grace to Subscriber.
  - Drop both our author and our contributor down to subscribers
  - Only Priya writes now, so Grace Okafor and Tomas Lindqvist should become Subscribers.
  - Subscriber role for Grace and Tomas, please
  near_goals:
  - Change the role of tomas and priya to Subscriber.
  - Only Priya writes now, so Grace Okafor and Tomas Lindqvist should be deleted.
  - Subscriber role for Grace, please
- name: n1
  steps:
  - {action: click, target: Users}
  - {action: click, target: tomas}
  - {action: type, target: Email (required), value: t.lindqvist@example.net}
  - {action: click, target: Update User}
  goals:
  - Change the email of the user tomas to t.lindqvist@example.net.
  - Mr Lindqvist has switched providers, and his account should now use "t.lindqvist@example.net"
  - 'new address for Tomas Lindqvist: t.lindqvist@example.net'
  near_goals:
  - Change the email of the user tlind to t.lindqvist@example.net.
  - Create an account for t.lindqvist@example.net
  - Mr Lindqvist has switched providers. Put t.lindqvist@example.net on his account and send him a reset link.
- name: n2
  steps:
  - {action: click, target: Users}
  - {action: click, target: priya}
  - {action: type, target: Website, value: 'https://priyagrows.example.org'}
  - {action: type, target: Biographical Info, value: Keeps bees on plot 7.}
  - {action: click, target: Update User}
  goals:
  - Set priya's Website to "https://priyagrows.example.org" and her Biographical Info to "Keeps bees on plot 7."
  - Priya's author blurb should read Keeps bees on plot 7. Her homepage is https://priyagrows.example.org, so add that too
  - Could you fill in Ms Nair's bio ("Keeps bees on plot 7.") and link her blog, https://priyagrows.example.org?
  near_goals:
  - Set my Website to "https://priyagrows.example.org" and my Biographical Info to "Keeps bees on plot 7."
  - Priya's author blurb should read Keeps bees on plot 9. Her homepage is https://priyagrows.example.org, so add that too
- name: n3
  steps:
  - {action: click, target: Users}
  - {action: click, target: tomas}
  - {action: select, target: Display name publicly as, value: Lindqvist}
  - {action: click, target: Update User}
  goals:
  - Display tomas's name publicly as Lindqvist.
  - Tomas doesn't want his first name in bylines. Show readers only his surname.
  - Tomas's articles should be signed just "Lindqvist"
  near_goals:
  - Display tomas's name publicly as Lindqvist Tomas.
  - Priya doesn't want her first name in bylines. Show readers only her surname.
  - Change Tomas's nickname to "Lindqvist"
- name: n4
  steps:
  - {action: click, target: Users}
  - {action: click, target: priya}
  - {action: type, target: Last Name, value: Adeyemi}
  - {action: select, target: Role, value: Author}
  - {action: click, target: Update User}
  goals:
  - For the user priya, set Last Name to "Adeyemi" and Role to Author.
  - Priya got married and her surname is now Adeyemi. Update that, and make her an author while you're there.
  - 'priya: family name Adeyemi, promote to Author'
  near_goals:
  - For the user priya, set First Name to "Adeyemi" and Role to Author.
  - Make the user Adeyemi an author.
  - 'priya: family name Adeyemi, promote to Editor'
- name: n5
  steps:
  - {action: click, target: Users}
  - {action: click, target: tomas}
  - {action: click, target: Set New Password}
  - {action: type, target: New Password, value: Turnip-Lantern-82-gate}
  - {action: click, target: Update User}
  goals:
  - Set tomas's password to "Turnip-Lantern-82-gate".
  - Tomas Lindqvist can't get at his mail, so just let him sign in with Turnip-Lantern-82-gate from now on
  - 'new pw for Mr Lindqvist: Turnip-Lantern-82-gate'
  near_goals:
  - Set my password to "Turnip-Lantern-82-gate".
  - Mail Tomas Lindqvist a link to reset his password.
  - 'new pw for Tom Lind: Turnip-Lantern-82-gate'
- name: n6
  steps:
  - {action: click, target: Users}
  - {action: click, target: tlind}
  - {action: check, target: Show Toolbar when viewing site, value: 'off'}
  - {action: click, target: Update User}
  goals:
  - Turn off "Show Toolbar when viewing site" for tlind.
  - Tom Lind finds the black bar at the top of the site confusing. Hide it for him.
  - no admin bar on the public pages for our subscriber Tom Lind
  near_goals:
  - Tomas Lindqvist finds the black bar at the top of the site confusing. Hide it for him.
  - Turn on "Show Toolbar when viewing site" for Tom Lind.
- name: n7
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Add New}
  - {action: type, target: Username (required), value: mrossi}
  - {action: type, target: Email (required), value: marta@example.org}
  - {action: type, target: First Name, value: Marta}
  - {action: type, target: Last Name, value: Rossi}
  - {action: type, target: Website, value: 'https://rossi.example.org'}
  - {action: select, target: Role, value: Contributor}
  - {action: click, target: Add New User}
  goals:
  - Add the user "mrossi" with email "marta@example.org", first name "Marta", last name "Rossi", website "https://rossi.example.org" and the role Contributor.
  - Marta Rossi will contribute articles. Sign her up as a contributor, login mrossi, mail marta@example.org, homepage https://rossi.example.org
  - new contributor mrossi = Marta Rossi, marta@example.org, https://rossi.example.org
  near_goals:
  - new editor mrossi = Marta Rossi, marta@example.org, https://rossi.example.org
  - Marta Rossi will contribute articles. Sign her up as a contributor, login marta, mail marta@example.org, homepage https://rossi.example.org
- name: n8
  steps:
  - {action: click, target: Posts}
  - {action: click, target: Screen Options}
  - {action: type, target: 'Number of items per page:', value: '50'}
  - {action: click, target: Apply, row: Columns}
  goals:
  - Show 50 items per page in the admin list of posts.
  - I'm tired of paging through articles in the back office; give me 50 rows at a time
  - 'Posts table in the dashboard: 50 per screen'
  near_goals:
  - Make the public blog show 50 posts per page.
  - Show 50 items per page in the admin list of comments.
  - 'Posts table in the dashboard: 5 per screen'
- name: n9
  steps:
  - {action: click, target: Posts}
  - {action: click, target: Screen Options}
  - {action: check, target: Extended view, value: 'on'}
  - {action: click, target: Apply, row: Columns}
  goals:
  - Switch the list of posts to Extended view.
  - When I manage articles I'd like to see a bit of each one's text under its title
  - Use the extended layout rather than the compact one for the posts table, please.
  near_goals:
  - Switch the list of comments to Extended view.
  - Use the compact layout rather than the extended one for the posts table, please.
- name: n10
  steps:
  - {action: click, target: Posts}
  - {action: click, target: Screen Options}
  - {action: check, target: Tags, row: Columns, value: 'off'}
  goals:
  - Hide the Tags column in the list of posts.
  - My table of articles is too wide, and I don't need to see the tags there
  - 'posts list: drop the tags column'
  near_goals:
  - Hide the Categories column in the list of posts.
  - Delete the tags of all posts.
- name: n11
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: click, target: Screen Options}
  - {action: type, target: 'Number of items per page:', value: '100'}
  - {action: click, target: Apply, row: Columns}
  goals:
  - Set the Comments screen to 100 items per page.
  - When moderating I want 100 comments in front of me at once
  - admin comment list, 100 rows a page
  near_goals:
  - Break comments into pages of 100 for readers of the site.
  - When moderating I want 10 comments in front of me at once
- name: n12
  steps:
  - {action: click, target: Users}
  - {action: click, target: Screen Options}
  - {action: check, target: Email, row: Columns, value: 'off'}
  goals:
  - Hide the Email column on the Users screen.
  - I'm about to show the member accounts on a projector, so take the mail addresses out of that table's view
  - users table without the email column, please
  near_goals:
  - Hide the Role column on the Users screen.
  - Erase the email addresses of all users.
- name: n13
  steps:
  - {action: click, target: Screen Options}
  - {action: check, target: Quick Draft, value: 'off'}
  goals:
  - Hide the Quick Draft box on the dashboard.
  - I never jot down drafts from the admin home screen, so take that panel away
  - 'dashboard: quick draft widget off'
  near_goals:
  - Hide the Activity box on the dashboard.
  - Delete my quick drafts.
- name: n14
  steps:
  - {action: click, target: Posts}
  - {action: check, target: Select When to Plant Garlic, value: 'on'}
  - {action: check, target: Select Pruning Apple Trees, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Edit}
  - {action: click, target: 'Apply #1'}
  - {action: select, target: Comments, value: Do not allow}
  - {action: click, target: Update}
  goals:
  - Disallow comments on "When to Plant Garlic" and "Pruning Apple Trees".
  - Close the discussion under both the garlic article and the apple one
  - Readers shouldn't be able to reply to the pruning post or the garlic post any more.
  near_goals:
  - Disallow pings on "When to Plant Garlic" and "Pruning Apple Trees".
  - Close the discussion under both the garlic article and the tomato one
  - Delete the comments on the pruning post and the garlic post.
- name: n15
  steps:
  - {action: click, target: Posts}
  - {action: check, target: Select Building a Raised Bed, value: 'on'}
  - {action: check, target: Select Compost in Twelve Weeks, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Edit}
  - {action: click, target: 'Apply #1'}
  - {action: select, target: Author, value: Grace Okafor (grace)}
  - {action: select, target: Status, value: Pending Review}
  - {action: click, target: Update}
  goals:
  - Give "Building a Raised Bed" and "Compost in Twelve Weeks" the author Grace Okafor and the status Pending Review.
  - Grace is taking over the compost and raised bed articles. Credit both to her and put them back to awaiting review.
  - raised bed + compost posts -> grace, pending
  near_goals:
  - raised bed + compost posts -> grace, draft
  - Priya is taking over the compost and raised bed articles. Credit both to her and put them back to awaiting review.
- name: n16
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “Open Day Report” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: select, target: Month, value: 09-Sep}
  - {action: type, target: Day, value: '21'}
  - {action: click, target: Update}
  goals:
  - Change the date of "Open Day Report" to September 21, keeping the year.
  - The open day write-up shows the wrong day. It should be dated 21 September.
  - 'redate Open Day Report: Sep 21'
  near_goals:
  - 'redate Open Day Report: Oct 21'
  - The raised bed write-up shows the wrong day. It should be dated 21 September.
- name: n17
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “Frost Protection Checklist” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: type, target: Title, row: Quick Edit, value: Beating the Frost}
  - {action: click, target: Update}
  goals:
  - Rename the draft "Frost Protection Checklist" to "Beating the Frost".
  - 'My unfinished frost article needs a snappier headline: Beating the Frost'
  - Call the frost checklist Beating the Frost instead. It stays a draft.
  near_goals:
  - Publish Beating the Frost.
  - Move "Beating the Frost" to the Trash.
  - Rename the draft "Frost Protection Checklist" to "Beating the Frost" and publish it.
- name: n18
  steps:
  - {action: click, target: Posts}
  - {action: hover, target: “Compost in Twelve Weeks” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: type, target: Slug, value: fast-compost}
  - {action: check, target: Make this post sticky, value: 'on'}
  - {action: click, target: Update}
  goals:
  - Give "Compost in Twelve Weeks" the slug "fast-compost" and make it sticky.
  - Pin the compost article to the top of the blog, and have its link end in fast-compost
  - 'We''re promoting composting this month: that post''s URL name becomes fast-compost and it stays first on the front page.'
  near_goals:
  - Give "Compost in Twelve Weeks" the title "fast-compost" and make it sticky.
  - Have the compost article's link end in fast-compost
  - Pin the post fast-compost to the top of the blog.
- name: n19
  steps:
  - {action: click, target: Pages}
  - {action: hover, target: “Plot Rules” (Edit)}
  - {action: click, target: Quick Edit}
  - {action: type, target: Title, row: Quick Edit, value: Code of Conduct}
  - {action: select, target: Parent, value: About Us}
  - {action: click, target: Update}
  goals:
  - Rename the page "Plot Rules" to "Code of Conduct" and set its parent to About Us.
  - The rules page is to be called Code of Conduct and sit underneath About Us
  - Plot Rules -> Code of Conduct, as a subpage of About Us
  near_goals:
  - Move the page Code of Conduct underneath About Us.
  - Rename the page "Plot Fees" to "Code of Conduct" and set its parent to About Us.
  - The rules page is to be called Code of Conduct and sit underneath Contact
- name: n20
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: hover, target: We used old scaffold boards for ours.}
  - {action: click, target: Edit this comment}
  - {action: type, target: URL, value: 'https://lucy.example.org'}
  - {action: click, target: Update}
  goals:
  - On Lucy Brandt's comment on "Building a Raised Bed", set the URL to "https://lucy.example.org".
  - Lucy wants her name on the scaffold boards remark to link to https://lucy.example.org
  - Add the commenter's website, https://lucy.example.org, to what Lucy wrote under the raised bed article.
  near_goals:
  - On Lucy Brandt's comment on "Pruning Apple Trees", set the URL to "https://lucy.example.org".
  - Reply https://lucy.example.org to Lucy's scaffold boards remark
- name: n21
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: hover, target: I checked this again today and it still applies.}
  - {action: click, target: Edit this comment}
  - {action: click, target: Edit date and time}
  - {action: type, target: Day, value: '18'}
  - {action: click, target: OK}
  - {action: click, target: Update}
  goals:
  - Change the day of Lucy Brandt's comment on "Pruning Apple Trees" to 18.
  - Lucy's remark under the apple article was really written on November 18; correct its timestamp
  - 'pruning post, Lucy''s comment: submitted on day 18 of the same month'
  near_goals:
  - Change the day of the post "Pruning Apple Trees" to 18.
  - Lucy's remark under the apple article was really written on December 18; correct its timestamp
- name: n22
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: hover, target: 'Thanks, this worked well for me.'}
  - {action: click, target: Edit this comment}
  - {action: type, target: Name, value: Helen P.}
  - {action: check, target: Approved, value: 'on'}
  - {action: click, target: Update}
  goals:
  - On Helen Park's comment on "Growing Tomatoes on a Balcony", change the name to "Helen P." and approve it.
  - Helen's thank-you under the tomato article can go live, but signed Helen P. rather than with her surname
  - 'tomato post comment: author Helen P., status approved'
  near_goals:
  - Approve the comment by Helen P.
  - On Helen Park's comment on "Open Day Report", change the name to "Helen P." and approve it.
  - 'tomato post comment: author Helen P., status spam'
- name: n23
  steps:
  - {action: click, target: Media}
  - {action: click, target: “Shed door” (Edit)}
  - {action: type, target: Alternative Text, value: A green wooden door with a horseshoe}
  - {action: click, target: Update}
  goals:
  - Set the Alternative Text of the image "Shed door" to "A green wooden door with a horseshoe".
  - Screen readers should describe the shed photo as A green wooden door with a horseshoe
  - 'alt for shed-door.png: A green wooden door with a horseshoe'
  near_goals:
  - Set the Caption of the image "Shed door" to "A green wooden door with a horseshoe".
  - 'alt for pumpkin-harvest.png: A green wooden door with a horseshoe'
- name: n24
  steps:
  - {action: click, target: Media}
  - {action: click, target: “Pumpkin harvest” (Edit)}
  - {action: type, target: Caption, value: 'Best in show, October'}
  - {action: click, target: Update}
  goals:
  - Give the image "Pumpkin harvest" the caption "Best in show, October".
  - The line printed under the photo of the harvested pumpkins should say Best in show, October
  - Please caption pumpkin-harvest.png 'Best in show, October'.
  near_goals:
  - Give the image "Pumpkin seedlings" the caption "Best in show, October".
  - Please rename pumpkin-harvest.png 'Best in show, October'.
- name: n25
  steps:
  - {action: click, target: Media}
  - {action: click, target: “Pumpkin seedlings” (Edit)}
  - {action: type, target: Add title, value: Squash in May}
  - {action: type, target: Description, value: Three weeks after sowing.}
  - {action: click, target: Update}
  goals:
  - Retitle the image "Pumpkin seedlings" as "Squash in May", with the description "Three weeks after sowing."
  - 'Those seedlings in the photo aren''t pumpkins. Call it Squash in May and describe it as: Three weeks after sowing.'
  - pumpkin-seedlings.png - title Squash in May - description Three weeks after sowing.
  near_goals:
  - Give the image "Squash in May" the description "Three weeks after sowing."
  - pumpkin-seedlings.png - title Squash in May - caption Three weeks after sowing.
  - Delete the photo Squash in May.
- name: n26
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: click, target: “Fruit Recipes” (Edit)}
  - {action: select, target: Parent Category, value: Fruit}
  - {action: click, target: Update}
  goals:
  - Set the parent of the category "Fruit Recipes" to Fruit.
  - The recipes section belongs inside the Fruit section, so nest it there
  - make Fruit Recipes a subcategory of Fruit
  near_goals:
  - make Fruit a subcategory of Fruit Recipes
  - Set the parent of the category "Fruit Recipes" to Projects.
- name: n27
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: click, target: “Projects” (Edit)}
  - {action: type, target: Slug, value: diy}
  - {action: type, target: Description, value: Things to build in a weekend}
  - {action: click, target: Update}
  goals:
  - 'Edit the category Projects: slug "diy", description "Things to build in a weekend".'
  - The Projects section should have diy in its web address and be introduced with Things to build in a weekend
  - Describe our Projects category as 'Things to build in a weekend' and shorten its URL name to diy.
  near_goals:
  - Add a category with the slug "diy" and the description "Things to build in a weekend".
  - The News section should have diy in its web address and be introduced with Things to build in a weekend
- name: n28
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Tags}
  - {action: click, target: “summer fair” (Edit)}
  - {action: type, target: Name, value: open day}
  - {action: click, target: Update}
  goals:
  - Rename the tag "summer fair" to "open day".
  - We don't say summer fair any more; that keyword should read open day
  - tag summer fair -> open day, same slug
  near_goals:
  - Delete the tag "open day".
  - Rename the tag "summer" to "open day".
  - Tag the summer fair post with open day
- name: n29
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: type, target: Name, value: Soft Fruit}
  - {action: type, target: Slug, value: berries}
  - {action: select, target: Parent Category, value: Fruit}
  - {action: type, target: Description, value: Currants and canes}
  - {action: click, target: Add New Category}
  goals:
  - Add the category "Soft Fruit" with slug "berries", parent Fruit and description "Currants and canes".
  - Inside Fruit I'd like a Soft Fruit section, with berries in its address and the blurb Currants and canes
  - 'new subcategory of Fruit: Soft Fruit (/berries), about ''Currants and canes'''
  near_goals:
  - Add the category "Soft Fruit" with slug "berries", parent Fruit Recipes and description "Currants and canes".
  - 'new tag: Soft Fruit (/berries), about ''Currants and canes'''
- name: n30
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: select, target: levels deep, value: '3'}
  - {action: click, target: Save Changes}
  goals:
  - Limit threaded comments to 3 levels deep.
  - Replies to replies get too narrow on phones. Let them nest only three deep.
  - 'comment nesting depth: 3'
  near_goals:
  - 'comment nesting depth: 4'
  - Hold comments that contain 3 or more links.
  - Turn off threaded comments.
- name: n31
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: type, target: Hold a comment in the queue if it contains, value: '1'}
  - {action: check, target: Comment author must fill out name and email, value: 'off'}
  - {action: click, target: Save Changes}
  goals:
  - Hold comments with 1 or more links, and stop requiring comment authors to fill out name and email.
  - Let people comment anonymously, but anything with even 1 link has to wait for a moderator
  - Commenters needn't give a name or address any more. To make up for it, lower the link limit for moderation to 1.
  near_goals:
  - Hold comments with 1 or more links.
  - Let people comment anonymously, but anything with 3 links has to wait for a moderator
- name: n32
  steps:
  - {action: click, target: Settings}
  - {action: check, target: d/m/Y, value: 'on'}
  - {action: check, target: 'H:i', value: 'on'}
  - {action: click, target: Save Changes}
  goals:
  - Set the date format to d/m/Y and the time format to H:i.
  - Write dates as day/month/year with slashes, and use the 24-hour clock
  - 'Our members are British: they want numeric dates with the day first, and times without am or pm.'
  near_goals:
  - Set the date format to m/d/Y and the time format to H:i.
  - Write dates as day/month/year with slashes, and keep the 12-hour clock
- name: n33
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Privacy}
  - {action: select, target: Change your Privacy Policy page, value: Plot Rules}
  - {action: click, target: Use This Page}
  goals:
  - Use "Plot Rules" as the Privacy Policy page.
  - Our data protection notice is part of the rules page, so make that the site's official one
  - privacy page = Plot Rules
  near_goals:
  - Use "Plot Fees" as the Privacy Policy page.
  - Make the Plot Rules page private.
- name: n34
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Media, row: Settings}
  - {action: check, target: Organize my uploads into month- and year-based folders, value: 'off'}
  - {action: click, target: Save Changes}
  goals:
  - Turn off "Organize my uploads into month- and year-based folders".
  - Keep new photos all in one directory instead of sorting them by date
  - no more monthly upload folders
  near_goals:
  - Start sorting uploads into monthly folders
  - Delete this month's upload folder.
- name: n35
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Writing}
  - {action: select, target: Default Post Category, value: Projects}
  - {action: select, target: Default Post Format, value: Gallery}
  - {action: click, target: Save Changes}
  goals:
  - Set the default post category to Projects and the default post format to Gallery.
  - Most of what we write now is build photos, so new articles should start out as galleries filed under Projects
  - 'defaults for new posts: Gallery, Projects'
  near_goals:
  - 'defaults for new posts: Image, Projects'
  - Turn the existing posts in Projects into galleries.
- name: n36
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Permalinks}
  - {action: check, target: Post name, value: 'on'}
  - {action: type, target: Category base, value: section}
  - {action: click, target: Save Changes}
  goals:
  - Set the permalink structure to Post name and the category base to "section".
  - Article links should just use the article's name, and category links should begin with section
  - pretty URLs by post name; category prefix section
  near_goals:
  - pretty URLs by post name; tag prefix section
  - Set the permalink structure to Month and name and the category base to "section".
