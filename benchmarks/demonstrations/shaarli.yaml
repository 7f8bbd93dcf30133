# Model-labelled. README.md names the application.
application: shaarli
demonstrations:
- name: '6'
  steps:
  - {action: click, target: 'Edit #1'}
  - {action: type, target: Title, value: Balcony Tomatoes}
  - {action: check, target: Private, value: 'on'}
  - {action: click, target: Apply Changes}
  goals:
  - Change the title of "Growing Tomatoes on a Balcony" to "Balcony Tomatoes" and make it private.
  - Rename the tomato bookmark Balcony Tomatoes and hide it from visitors
  - 'tomato link: private, new title Balcony Tomatoes'
  - 'Edit "Growing Tomatoes on a Balcony": set the title to Balcony Tomatoes and tick Private.'
  - Make my tomato-growing bookmark private and rename it 'Balcony Tomatoes'.
  - Retitle the Growing Tomatoes link "Balcony Tomatoes" and hide it from visitors.
  near_goals:
  - Change the title of "Growing Tomatoes on a Balcony" to "Balcony Tomatoes".
  - Add a private bookmark called Balcony Tomatoes
  - 'Edit "Growing Tomatoes on a Balcony": set the description to Balcony Tomatoes and tick Private.'
  - Make my tomato-growing bookmark public and rename it 'Balcony Tomatoes'.
  - Retitle the Growing Tomatoes link "Patio Tomatoes" and hide it from visitors.
- name: '11'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: Tag, value: toread}
  - {action: type, target: New name, value: later}
  - {action: click, target: Rename tag}
  goals:
  - Rename the tag "toread" to "later".
  - Everything tagged toread should be tagged later instead
  - In Manage tags, enter toread, give later as the new name and rename.
  - In Manage tags, rename toread to later.
  - The tag 'toread' should be called 'later' from now on.
  - Use the label "later" in place of "toread" on all my links.
  near_goals:
  - Rename the tag "later" to "toread".
  - Delete the tag toread
  - In Manage tags, rename later to toread.
  - The tag 'toread' should be called 'someday' from now on.
  - Use the label "later" in addition to "toread" on all my links.
- name: '12'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: Tag, value: geography}
  - {action: click, target: Delete tag}
  - {action: click, target: OK}
  goals:
  - Delete the tag "geography".
  - Take the geography tag off all my bookmarks
  - I don't use geography as a tag any more; remove it.
  - Delete geography from my tags.
  - I never use the "geography" label, so get rid of it.
  - Remove the tag 'geography' from all my bookmarks.
  near_goals:
  - Delete the tag "history".
  - Delete all bookmarks tagged geography
  - Delete geology from my tags.
  - I never use the "geography" label, so rename it.
  - Remove all my bookmarks with the tag 'geography'.
- name: '13'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: New separator, value: ','}
  - {action: click, target: Save}
  goals:
  - Change the tags separator to ",".
  - Separate tags with a comma (,) from now on
  - I want spaces inside tags, so use , as the separator.
  - Set "," as the new tag separator.
  - Separate my tags with ',' instead of whitespace.
  - I want multi-word tags, so make "," the delimiter.
  near_goals:
  - Change the tags separator to ";".
  - Separate tags with spaces from now on
  - Set ";" as the new tag separator.
  - Separate my tags with whitespace instead of ','.
  - I want multi-word tags, so make "," the delimiter and rename the toread tag.
- name: '16'
  kind: visit
  steps:
  - {action: type, target: Search text, value: compost}
  - {action: press, target: Search text, value: Enter}
  goals:
  - Search for "compost".
  - Find my bookmarks that mention compost
  - look up compost links
  - Run a text search for compost.
  - Find my bookmarks that mention "compost".
  - Look up 'compost' in my reading list.
  near_goals:
  - Search for "clay".
  - Delete my bookmarks that mention compost
  - Run a tag search for compost.
  - Delete my bookmarks that mention "compost".
  - Look up 'mulch' in my reading list.
- name: '17'
  kind: visit
  steps:
  - {action: click, target: soil}
  goals:
  - Show the links tagged soil.
  - Narrow the list to the soil tag
  - what I filed under "soil", list it
  - Filter the list by the tag soil.
  - I'd like to see every bookmark labeled "soil".
  - Open the soil tag from the Growing Tomatoes link.
  near_goals:
  - Show the links tagged fruit.
  - Rename the soil tag
  - Filter the list by the tag seeds.
  - I'd like to see every bookmark not labeled "soil".
  - Remove the soil tag from the Growing Tomatoes link.
- name: '18'
  kind: visit
  steps:
  - {action: click, target: Only display private links, row: Filters}
  goals:
  - Only display private links.
  - List just the bookmarks that others can't see
  - 'filter: private'
  - Filter the list so that it displays only private links.
  - Show me just my private bookmarks.
  - I want to review which links are private, so list only those.
  near_goals:
  - Only display public links.
  - Make all my bookmarks private
  - Filter the list so that it displays only public links.
  - Show me just my untagged bookmarks.
  - I want to review which links are private, so list only those, 50 per page.
- name: '19'
  steps:
  - {action: click, target: 'Edit #1'}
  - {action: type, target: Description, value: Feed them every Sunday.}
  - {action: click, target: Apply Changes}
  goals:
  - Set the description of "Growing Tomatoes on a Balcony" to "Feed them every Sunday."
  - 'Replace my note on the tomato link with: Feed them every Sunday.'
  - tomatoes bookmark, new description 'Feed them every Sunday.'
  - Edit "Growing Tomatoes on a Balcony" so that its description is "Feed them every Sunday."
  - Put the note 'Feed them every Sunday.' on my tomato bookmark.
  - As a reminder, describe the Growing Tomatoes link with "Feed them every Sunday."
  near_goals:
  - Set the title of "Growing Tomatoes on a Balcony" to "Feed them every Sunday."
  - 'Replace my note on the strawberry link with: Feed them every Sunday.'
  - Edit "Growing Tomatoes on a Balcony" so that its title is "Feed them every Sunday."
  - Put the note 'Feed them every Monday.' on my tomato bookmark.
  - As a reminder, describe the Growing Herbs link with "Feed them every Sunday."
- name: '20'
  steps:
  - {action: click, target: 'Edit #1'}
  - {action: type, target: URL, value: 'https://example.org/tomatoes'}
  - {action: click, target: Apply Changes}
  goals:
  - Change the URL of "Growing Tomatoes on a Balcony" to https://example.org/tomatoes.
  - The tomato article moved to https://example.org/tomatoes, fix my bookmark
  - point the balcony tomatoes link at "https://example.org/tomatoes"
  - Set https://example.org/tomatoes as the URL of "Growing Tomatoes on a Balcony".
  - The page has moved, so point my tomato bookmark to https://example.org/tomatoes.
  - Update the Growing Tomatoes link with the address 'https://example.org/tomatoes'.
  near_goals:
  - Add a new link to https://example.org/tomatoes.
  - point the garlic link at "https://example.org/tomatoes"
  - Set https://example.org/tomatoes as the description of "Growing Tomatoes on a Balcony".
  - The page has moved, so point my tomato bookmark to https://example.com/tomatoes.
  - Create a Growing Tomatoes link with the address 'https://example.org/tomatoes'.
- name: '21'
  steps:
  - {action: click, target: 'Toggle sticky #1'}
  goals:
  - Make "Growing Tomatoes on a Balcony" sticky.
  - Pin the tomato link to the top
  - I keep needing the balcony tomatoes bookmark, so pin it.
  near_goals:
  - Make "Growing Tomatoes on a Balcony" private.
  - Pin the pond link to the top
- name: '22'
  steps:
  - {action: click, target: 'Delete #1'}
  - {action: click, target: OK}
  goals:
  - Delete the link "Growing Tomatoes on a Balcony".
  - Get rid of the tomato bookmark
  - Click Delete on the balcony tomatoes entry and confirm.
  near_goals:
  - Get rid of the garlic bookmark
  - Hide the link "Growing Tomatoes on a Balcony" from visitors.
- name: '23'
  steps:
  - {action: check, target: 'November 22, 2026 at 02:03:23 UTC · permalink', value: 'on'}
  - {action: click, target: Set private}
  goals:
  - Set the link from November 22, 2026 to private.
  - Hide the bookmark I saved on 22 November from the public
  - make the Nov 22 shaare private
  near_goals:
  - Set the link from November 28, 2026 to private.
  - Delete the bookmark I saved on 22 November
- name: '24'
  steps:
  - {action: click, target: 'Edit #1'}
  - {action: type, target: Tags, value: balcony}
  - {action: click, target: Apply Changes}
  goals:
  - Replace the tags of "Growing Tomatoes on a Balcony" with "balcony".
  - The tomato link should have only one tag, balcony
  - retag the tomatoes bookmark as just balcony
  - Set the tags of "Growing Tomatoes on a Balcony" to balcony.
  - My tomato bookmark should have 'balcony' as its only label.
  - Retag the Growing Tomatoes link with just "balcony".
  near_goals:
  - Replace the tags of "Pruning Apple Trees" with "balcony".
  - Rename the tomato link to balcony
  - Set the title of "Growing Tomatoes on a Balcony" to balcony.
  - My tomato bookmark should have 'garden' as its only label.
  - Retag the Growing Tomatoes link with just "balcony" and make it private.
- name: '101'
  steps:
  - {action: type, target: Search text, value: garlic}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: Autumn planting guide}
  - {action: click, target: Apply Changes}
  goals:
  - Change the title of When to Plant Garlic to "Autumn planting guide".
  - Rename my garlic bookmark Autumn planting guide.
  - The garlic link covers more than its name says. Call it "Autumn planting guide", and keep it private.
  - 'New heading for the garlic link: Autumn planting guide'
  near_goals:
  - Change the description of When to Plant Garlic to "Autumn planting guide".
  - Rename my apple tree bookmark Autumn planting guide.
  - The garlic link covers more than its name says. Call it "Autumn planting guide", and make it public.
- name: '102'
  steps:
  - {action: type, target: Search text, value: garlic}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Description, value: Autumn planting guide}
  - {action: click, target: Apply Changes}
  goals:
  - Set the description of When to Plant Garlic to "Autumn planting guide".
  - Replace my notes on the garlic bookmark with Autumn planting guide.
  - I know the spacing by heart now, so the text under the garlic link can just say "Autumn planting guide".
  - 'Garlic link summary: Autumn planting guide'
  near_goals:
  - Set the title of When to Plant Garlic to "Autumn planting guide".
  - Replace my notes on the clay bookmark with Autumn planting guide.
  - 'Garlic link tags: Autumn planting guide'
- name: '103'
  steps:
  - {action: type, target: Search text, value: garlic}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: Autumn planting guide}
  - {action: check, target: Private, value: 'off'}
  - {action: click, target: Apply Changes}
  goals:
  - Retitle When to Plant Garlic as "Autumn planting guide" and untick Private.
  - Let everyone see the garlic bookmark, under the name Autumn planting guide.
  - 'The allotment club asked for it: publish my garlic link and rename it "Autumn planting guide".'
  - 'Garlic link: public, title Autumn planting guide'
  near_goals:
  - Retitle When to Plant Garlic as "Autumn planting guide".
  - Let everyone see the garlic bookmark.
  - 'Garlic link: public, description Autumn planting guide'
- name: '104'
  steps:
  - {action: type, target: Search text, value: garlic}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Delete}
  - {action: click, target: OK}
  goals:
  - Delete the link When to Plant Garlic.
  - Throw out the bookmark about garlic.
  - I've given up on garlic, so remove that link. The tomato one stays.
  - Please erase my garlic shaare.
  near_goals:
  - Pin the link When to Plant Garlic.
  - Throw out the bookmark about strawberries.
  - I've given up on tomatoes, so remove that link. The garlic one stays.
- name: '105'
  steps:
  - {action: type, target: Search text, value: garlic}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Toggle sticky}
  goals:
  - Make When to Plant Garlic sticky.
  - Keep the garlic bookmark at the top of my list.
  - I always forget when the cloves go in — pin the garlic link.
  - Pin the garlic article, still private
  near_goals:
  - Make When to Plant Garlic public.
  - Keep the compost bookmark at the top of my list.
  - Unpin the garlic article, still private
- name: '106'
  steps:
  - {action: type, target: Search text, value: garlic}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: check, target: Private, value: 'off'}
  - {action: click, target: Apply Changes}
  goals:
  - Untick Private on When to Plant Garlic.
  - Let visitors see my garlic bookmark.
  - My neighbour can't open the garlic link. Make it public, with the same title.
  - Publish the garlic link
  near_goals:
  - Untick Private on Improving Heavy Clay.
  - Hide my garlic bookmark from visitors.
  - Publish the garlic link and pin it
- name: '107'
  steps:
  - {action: type, target: Search text, value: apple}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Tags, value: orchard}
  - {action: click, target: Apply Changes}
  goals:
  - Set the tags of Pruning Apple Trees to "orchard".
  - File the apple tree bookmark under orchard.
  - I'm sorting out my tree links. Tag the apple pruning one "orchard", leaving other links alone.
  - Label the apple link orchard
  near_goals:
  - Set the title of Pruning Apple Trees to "orchard".
  - File the strawberry bookmark under orchard.
  - I'm sorting out my tree links. Rename the fruit tag to "orchard" on all links.
- name: '108'
  steps:
  - {action: type, target: Search text, value: apple}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: orchard}
  - {action: click, target: Apply Changes}
  goals:
  - Change the title of Pruning Apple Trees to "orchard".
  - Call the apple tree bookmark simply orchard.
  - Its name is too long for my phone, so rename the apple pruning link "orchard".
  - 'Apple link, new name: orchard'
  near_goals:
  - Change the tags of Pruning Apple Trees to "orchard".
  - Call the wildlife pond bookmark simply orchard.
  - Its name is too long for my phone, so rename the apple pruning link "orchard" and make it private.
- name: '109'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: Tag, value: fruit}
  - {action: type, target: New name, value: orchard}
  - {action: click, target: Rename tag}
  goals:
  - Rename the tag "fruit" to "orchard".
  - Everything labelled fruit should be labelled orchard instead.
  - I'm tidying my keywords. Replace "fruit" with "orchard" across all links.
  - Tag fruit becomes orchard
  near_goals:
  - Rename the tag "orchard" to "fruit".
  - Everything labelled soil should be labelled orchard instead.
  - I'm tidying my keywords. Replace "fruit" with "orchard" on the apple link only.
- name: '110'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: Tag, value: fruit}
  - {action: click, target: Delete tag}
  - {action: click, target: OK}
  goals:
  - Delete the tag "fruit".
  - Strip the fruit label from all my bookmarks.
  - The garden tag is enough. Drop "fruit" everywhere, but keep the links.
  - Get rid of tag fruit
  near_goals:
  - Delete the tag "soil".
  - Strip the fruit label from the strawberry bookmark only.
  - Get rid of the links tagged fruit
- name: '111'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: Tag, value: soil}
  - {action: type, target: New name, value: projects}
  - {action: click, target: Rename tag}
  goals:
  - Rename the tag "soil" to "projects".
  - Fold my soil label into projects.
  - Compost and clay are really jobs to do, so retag everything under "soil" as "projects".
  - Swap the keyword soil for projects on every link
  near_goals:
  - Rename the tag "projects" to "soil".
  - Fold my soil label into garden.
  - Swap the keyword fruit for projects on every link
- name: '112'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: Tag, value: projects}
  - {action: type, target: New name, value: soil}
  - {action: click, target: Rename tag}
  goals:
  - Rename the tag "projects" to "soil".
  - Merge the projects label into soil.
  - It's all digging anyway. Whatever is tagged "projects" should carry "soil" instead.
  - Replace tag projects with soil everywhere
  near_goals:
  - Rename the tag "soil" to "projects".
  - Merge the vegetables label into soil.
  - Delete tags projects and soil everywhere
- name: '113'
  steps:
  - {action: click, target: Select all, row: Filters}
  - {action: click, target: Set private}
  goals:
  - Select all links and set them private.
  - Hide every bookmark from visitors.
  - I don't want strangers browsing my list. Make all the links private, without deleting any.
  - Everything private, please
  near_goals:
  - Select all links and set them public.
  - Hide the garden bookmarks from visitors.
  - Everything deleted, please
- name: '114'
  steps:
  - {action: click, target: Select all, row: Filters}
  - {action: click, target: Set public}
  goals:
  - Set all links to public.
  - Let anyone see every one of my bookmarks.
  - There's nothing secret here any more, so publish the whole list.
  - 'Bulk change: all shaares public'
  near_goals:
  - Set all links to private.
  - Let anyone see my garlic bookmark.
  - There's nothing secret here any more, so publish the history links.
- name: '115'
  steps:
  - {action: type, target: Search text, value: apple}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: check, target: Private, value: 'on'}
  - {action: click, target: Apply Changes}
  goals:
  - Mark Pruning Apple Trees as private.
  - Only I should be able to see the apple tree bookmark.
  - I'm not sure its advice is right. Hide the apple pruning link from the public, but don't delete it.
  - 'Apple link: private'
  near_goals:
  - Mark Pruning Apple Trees as sticky.
  - Only I should be able to see the raised bed bookmark.
  - 'Apple link: public'
- name: '116'
  steps:
  - {action: type, target: Search text, value: compost}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: URL, value: 'https://example.org/hot-compost'}
  - {action: type, target: Title, value: Hot Composting}
  - {action: type, target: Description, value: Turn the heap weekly.}
  - {action: click, target: Apply Changes}
  goals:
  - 'Edit Compost in Twelve Weeks: URL "https://example.org/hot-compost", title "Hot Composting", description "Turn the heap weekly."'
  - Point the compost bookmark at https://example.org/hot-compost, call it Hot Composting and make its note Turn the heap weekly.
  - The compost article was rewritten. Update my link to "https://example.org/hot-compost", named "Hot Composting", with the text "Turn the heap weekly."
  - 'Compost link: name Hot Composting, address https://example.org/hot-compost, summary Turn the heap weekly.'
  near_goals:
  - 'Edit Compost in Twelve Weeks: URL "https://example.org/hot-compost", title "Hot Composting".'
  - Add another compost bookmark at https://example.org/hot-compost, call it Hot Composting and make its note Turn the heap weekly.
  - 'Compost link: summary Hot Composting, address https://example.org/hot-compost, name Turn the heap weekly.'
- name: '117'
  steps:
  - {action: type, target: Search text, value: compost}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: URL, value: 'https://example.org/hot-compost'}
  - {action: type, target: Title, value: Hot Composting}
  - {action: click, target: Apply Changes}
  goals:
  - Change the URL of Compost in Twelve Weeks to "https://example.org/hot-compost" and its title to "Hot Composting".
  - Rename the compost bookmark Hot Composting and have it lead to https://example.org/hot-compost
  - The compost page moved to "https://example.org/hot-compost" and is now called "Hot Composting". Update both, keeping my notes.
  - 'Compost link: address https://example.org/hot-compost, name Hot Composting'
  near_goals:
  - Change the URL of Compost in Twelve Weeks to "https://example.org/hot-compost", its title to "Hot Composting" and its description to "Turn the heap weekly."
  - Have the compost bookmark lead to https://example.org/hot-compost
  - 'Clay link: address https://example.org/hot-compost, name Hot Composting'
- name: '118'
  steps:
  - {action: type, target: Search text, value: compost}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Description, value: 'https://example.org/hot-compost'}
  - {action: click, target: Apply Changes}
  goals:
  - Set the description of Compost in Twelve Weeks to "https://example.org/hot-compost".
  - Replace my notes on the compost bookmark with https://example.org/hot-compost
  - I found a follow-up. Make "https://example.org/hot-compost" the compost link's description, without changing where it points.
  - 'Text under the compost link: https://example.org/hot-compost'
  near_goals:
  - Set the URL of Compost in Twelve Weeks to "https://example.org/hot-compost".
  - Replace my notes on the garlic bookmark with https://example.org/hot-compost
  - 'Title of the compost link: https://example.org/hot-compost'
- name: '119'
  steps:
  - {action: type, target: Search text, value: compost}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Toggle sticky}
  goals:
  - Toggle sticky on Compost in Twelve Weeks.
  - Have the compost bookmark always show first.
  - I check it every fortnight, so pin the compost link.
  - Stick the compost article to the top
  near_goals:
  - Toggle sticky on When to Plant Garlic.
  - Have the compost bookmark show only to me.
  - I never check it now, so delete the compost link.
- name: '120'
  steps:
  - {action: type, target: Search text, value: compost}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Delete}
  - {action: click, target: OK}
  goals:
  - Delete Compost in Twelve Weeks.
  - Bin the bookmark on making compost.
  - The council collects our green waste now; remove the compost link.
  - Drop the compost article from my reading list
  near_goals:
  - Delete Improving Heavy Clay.
  - Hide the bookmark on making compost.
  - Drop the soil tag from the compost article
- name: '121'
  steps:
  - {action: type, target: Search text, value: raised}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Description, value: Buy timber in March.}
  - {action: check, target: Private, value: 'on'}
  - {action: click, target: Apply Changes}
  goals:
  - Set the description of Building a Raised Bed to "Buy timber in March." and tick Private.
  - Hide the raised bed bookmark from visitors and change its note to Buy timber in March.
  - It's a surprise for Dad. Make the raised bed link private, with the text "Buy timber in March."
  - 'Raised bed link: private, summary Buy timber in March.'
  near_goals:
  - Set the description of Building a Raised Bed to "Buy timber in March."
  - Hide the pond bookmark from visitors and change its note to Buy timber in March.
  - It's a surprise for Dad. Make the raised bed link private.
- name: '122'
  steps:
  - {action: type, target: Search text, value: raised}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Description, value: Buy timber in March.}
  - {action: click, target: Apply Changes}
  goals:
  - Change the description of Building a Raised Bed to "Buy timber in March."
  - My note on the raised bed bookmark should say Buy timber in March.
  - Prices drop in spring. Describe the raised bed link as "Buy timber in March." and leave it public.
  - 'Raised bed link, new summary: Buy timber in March.'
  near_goals:
  - Change the description of A Small Wildlife Pond to "Buy timber in March."
  - Prices drop in spring. Describe the raised bed link as "Buy timber in March." and make it private.
  - 'Raised bed link, new title: Buy timber in March.'
- name: '123'
  steps:
  - {action: type, target: Search text, value: pond}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Description, value: Buy timber in March.}
  - {action: click, target: Apply Changes}
  goals:
  - Change the description of A Small Wildlife Pond to "Buy timber in March."
  - Rewrite my note on the frog pond bookmark as Buy timber in March.
  - The pond needs edging like the raised bed, so the pond link's text should be "Buy timber in March."
  - 'Pond link summary: Buy timber in March.'
  near_goals:
  - Change the title of A Small Wildlife Pond to "Buy timber in March."
  - Rewrite my note on the raised bed bookmark as Buy timber in March.
  - 'Pond link summary: Buy timber in May.'
- name: '124'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: Tag, value: toread}
  - {action: click, target: Delete tag}
  - {action: click, target: OK}
  goals:
  - Delete the tag "toread".
  - Take the toread label off every bookmark.
  - I've caught up on my backlog. Remove the "toread" tag and keep the links themselves.
  - 'Manage tags: drop toread'
  near_goals:
  - Rename the tag "toread" to "later".
  - Put the toread label on every bookmark.
  - I've caught up on my backlog. Remove the links that carry the "toread" tag.
- name: '125'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: New separator, value: ;}
  - {action: click, target: Save}
  goals:
  - Change the tags separator to ";".
  - Split my labels on a semicolon (;) instead of spaces.
  - I want keywords of several words, so use ";" between tags.
  - 'Tag delimiter: ;'
  near_goals:
  - Change the tags separator to ",".
  - Split my labels on a slash (/) instead of spaces.
  - I want keywords of several words, so use ";" between tags, and delete the tag toread.
- name: n1
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Plugin administration}
  - {action: check, target: archiveorg, value: 'on'}
  - {action: click, target: 'Save #1'}
  goals:
  - Enable the archiveorg plugin.
  - Pages keep disappearing, so give each of my links an Archive.org icon.
  - switch on the Archive.org add-on
  near_goals:
  - Enable the isso plugin.
  - Enable the archiveorg plugin and disable qrcode.
- name: n2
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Plugin administration}
  - {action: check, target: qrcode, value: 'off'}
  - {action: click, target: 'Save #1'}
  goals:
  - Disable the qrcode plugin.
  - I never scan those square codes. Take the QR icon off my links.
  - 'QR codes: off'
  near_goals:
  - Disable the wallabag plugin.
  - Put a QR code icon on each of my links.
- name: n3
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Plugin administration}
  - {action: check, target: isso, value: 'on'}
  - {action: click, target: 'Save #1'}
  goals:
  - Turn on the isso plugin.
  - Let visitors comment on my bookmarks.
  - I'd like readers' replies under my posts; activate the extension for that.
  near_goals:
  - Turn on the piwik plugin.
  - Stop visitors from commenting on my bookmarks.
- name: n4
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Plugin administration}
  - {action: check, target: wallabag, value: 'off'}
  - {action: check, target: playvideos, value: 'on'}
  - {action: click, target: 'Save #1'}
  goals:
  - Disable the wallabag plugin and enable playvideos.
  - Drop the Wallabag icon, and give me the toolbar button for watching all videos.
  - 'Add-ons: playvideos on, wallabag off'
  near_goals:
  - Enable the wallabag plugin and disable playvideos.
  - Give me the toolbar button for watching all videos.
- name: n5
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Plugin administration}
  - {action: check, target: addlink toolbar, value: 'on'}
  - {action: click, target: 'Save #1'}
  goals:
  - Enable the addlink toolbar plugin.
  - I want a box for adding links right on the list page.
  - activate the addlink add-on
  near_goals:
  - Enable the demo plugin.
  - Disable the addlink toolbar plugin.
- name: n6
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Plugin administration}
  - {action: type, target: DEFAULT_COLORS_MAIN, value: navy}
  - {action: click, target: 'Save #2'}
  goals:
  - Set the main color of the default colors plugin to "navy".
  - I'm tired of the green bar at the top. Make it navy.
  - 'navbar colour: navy'
  near_goals:
  - Set the background color of the default colors plugin to "navy".
  - I'm tired of the green bar at the top. Make it teal.
- name: n7
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Plugin administration}
  - {action: type, target: DEFAULT_COLORS_BACKGROUND, value: ivory}
  - {action: type, target: DEFAULT_COLORS_DARK_MAIN, value: maroon}
  - {action: click, target: 'Save #2'}
  goals:
  - Set the background color to "ivory" and the dark main color to "maroon".
  - Paint the page behind my list ivory, and show visited links in maroon.
  - 'Colours: visited links maroon, background ivory'
  near_goals:
  - Set the background color to "maroon" and the dark main color to "ivory".
  - Paint the page behind my list ivory.
- name: n8
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Plugin administration}
  - {action: type, target: WALLABAG_URL, value: 'https://read.example.org'}
  - {action: click, target: 'Save #2'}
  goals:
  - Set the Wallabag API URL to https://read.example.org.
  - My Wallabag has moved to https://read.example.org, so update its address here.
  - 'wallabag server: https://read.example.org'
  near_goals:
  - Add a bookmark for https://read.example.org.
  - Set the Wallabag API URL to https://read.example.org and its version to 1.
- name: n9
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Plugin administration}
  - {action: type, target: WALLABAG_VERSION, value: '1'}
  - {action: click, target: 'Save #2'}
  goals:
  - Set the Wallabag API version to 1.
  - My Wallabag is the old kind, so talk to it with version 1.
  - 'wallabag add-on: use API 1'
  near_goals:
  - Set the Wallabag API version to 2.
  - Disable the wallabag add-on.
- name: n10
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: Tag, value: recipes}
  - {action: type, target: New name, value: cooking}
  - {action: click, target: Rename tag}
  goals:
  - Rename the tag "recipes" to "cooking".
  - Whatever I filed under recipes should be under cooking instead.
  - keyword recipes becomes cooking
  near_goals:
  - Delete the tag cooking.
  - Rename the tag "baking" to "cooking".
  - Rename the tag "cooking" to "recipes".
- name: n11
  steps:
  - {action: type, target: Search text, value: pizza}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: Friday Dough}
  - {action: type, target: Tags, value: dinner}
  - {action: click, target: Apply Changes}
  goals:
  - Rename Sourdough Pizza Base to "Friday Dough" and replace its tags with "dinner".
  - Call the pizza bookmark Friday Dough, with dinner as its only label.
  - 'pizza link: name Friday Dough, tags just dinner'
  near_goals:
  - Replace the tags of Friday Dough with "dinner".
  - Rename Sourdough for Beginners to "Friday Dough" and replace its tags with "dinner".
- name: n12
  steps:
  - {action: type, target: Search text, value: puncture}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: Flat Tyre Guide}
  - {action: click, target: Apply Changes}
  goals:
  - Change the title of Fixing a Bicycle Puncture to "Flat Tyre Guide".
  - The puncture bookmark should be called Flat Tyre Guide.
  - I can never find the puncture link; rename it Flat Tyre Guide.
  near_goals:
  - Pin Flat Tyre Guide.
  - Make Flat Tyre Guide private.
  - Change the description of Fixing a Bicycle Puncture to "Flat Tyre Guide".
- name: n13
  steps:
  - {action: type, target: Search text, value: rivers}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: URL, value: 'https://example.org/oxbows'}
  - {action: check, target: Private, value: 'off'}
  - {action: click, target: Apply Changes}
  goals:
  - Set the URL of Rivers That Changed Course to https://example.org/oxbows and make it public.
  - The rivers article now lives at https://example.org/oxbows. Fix my bookmark and let everyone see it.
  - 'rivers link: unhide, address https://example.org/oxbows'
  near_goals:
  - Set the URL of Rivers That Changed Course to https://example.org/oxbows and keep it private.
  - 'Silk Road link: unhide, address https://example.org/oxbows'
- name: n14
  steps:
  - {action: type, target: Search text, value: roman}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Description, value: For the school talk.}
  - {action: type, target: Tags, value: engineering}
  - {action: click, target: Apply Changes}
  goals:
  - Give Roman Road Building the description "For the school talk." and "engineering" as its only tag.
  - Refile the Roman roads bookmark under engineering alone, and change my remark to For the school talk.
  - 'roman link: tags engineering, note For the school talk.'
  near_goals:
  - Give The Silk Road in Maps the description "For the school talk." and "engineering" as its only tag.
  - 'roman link: tags engineering, title For the school talk.'
- name: n15
  steps:
  - {action: type, target: Search text, value: silk}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Tags, value: finished, replacing: toread}
  - {action: press, target: Tags, value: Escape}
  - {action: click, target: Apply Changes}
  goals:
  - On The Silk Road in Maps, replace the tag toread with "finished".
  - I've read the silk road piece. Swap its toread label for finished, and keep its other labels.
  - 'silk road link only: toread becomes finished'
  near_goals:
  - Rename the tag toread to "finished" on all links.
  - On The Silk Road in Maps, replace the tag history with "finished".
- name: n16
  steps:
  - {action: type, target: Search text, value: beginners}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Toggle sticky}
  goals:
  - Make Sourdough for Beginners sticky.
  - Keep the beginners' sourdough bookmark above all the others.
  - pin the bread link for beginners
  near_goals:
  - Make Sourdough Pizza Base sticky.
  - Hide the beginners' sourdough bookmark from visitors.
- name: n17
  steps:
  - {action: click, target: 'history #1'}
  - {action: click, target: Select all, row: Filters}
  - {action: click, target: Set private}
  goals:
  - Set all links tagged history to private.
  - Visitors shouldn't see anything that I filed under history.
  - 'history bookmarks: hide them all'
  near_goals:
  - Set all links tagged geography to private.
  - Delete everything that I filed under history.
- name: n18
  steps:
  - {action: click, target: 'baking #1'}
  - {action: click, target: Select all, row: Filters}
  - {action: click, target: 'Delete #1'}
  - {action: click, target: OK}
  goals:
  - Delete all links tagged baking.
  - I've given up on bread. Throw out every bookmark under baking.
  - remove the baking bookmarks, all of them
  near_goals:
  - Delete the tag baking, but keep its links.
  - Delete all links tagged cycling.
- name: n19
  steps:
  - {action: type, target: Search text, value: sourdough}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Select all, row: Filters}
  - {action: click, target: Set public}
  goals:
  - Set every link that mentions sourdough to public.
  - My sister wants to see both sourdough bookmarks, so open them to everyone.
  - publish all sourdough links
  near_goals:
  - Set every link that mentions sourdough to private.
  - Publish all my links.
- name: n20
  steps:
  - {action: type, target: Search text, value: strawberries}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Description, value: August, replacing: July}
  - {action: click, target: Apply Changes}
  goals:
  - In the description of Strawberries from Runners, change July to "August".
  - My remark on the strawberries bookmark has the wrong month. It should say August.
  - 'strawberries link: correct the month in its text to August'
  near_goals:
  - In the description of Strawberries from Runners, change July to "June".
  - Add the tag August to the strawberries bookmark.
- name: n21
  steps:
  - {action: type, target: Search text, value: clay}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: Better Drainage}
  - {action: type, target: Description, value: Dig in grit each autumn.}
  - {action: check, target: Private, value: 'off'}
  - {action: click, target: Apply Changes}
  goals:
  - Rename Improving Heavy Clay to "Better Drainage", set its description to "Dig in grit each autumn." and make it public.
  - Let everyone see the clay bookmark, as Better Drainage, with the remark Dig in grit each autumn.
  - 'clay link: publish, heading Better Drainage, text Dig in grit each autumn.'
  near_goals:
  - Publish Better Drainage.
  - Rename Improving Heavy Clay to "Better Drainage" and set its description to "Dig in grit each autumn."
  - 'compost link: publish, heading Better Drainage, text Dig in grit each autumn.'
- name: n22
  steps:
  - {action: type, target: Search text, value: puncture}
  - {action: press, target: Search text, value: Enter}
  - {action: click, target: Edit}
  - {action: click, target: Delete}
  - {action: click, target: OK}
  goals:
  - Open Fixing a Bicycle Puncture for editing and delete it from there.
  - From its edit form, throw away the puncture bookmark.
  - 'puncture link: go into Edit, then remove it'
  near_goals:
  - Open Roman Road Building for editing and delete it from there.
  - From its edit form, make the puncture bookmark private.
