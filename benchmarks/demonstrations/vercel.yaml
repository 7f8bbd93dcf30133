# Model-labelled. README.md names the application.
application: vercel
demonstrations:
- name: '1'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: type, target: 'Used to identify your Project on the Dashboard, Xercel CLI,', value: storefront}
  - {action: click, target: Save, row: Project Name}
  goals:
  - Change the Project Name of my-nextjs-app to "storefront".
  - From now on the project behind myapp.com should be called storefront
  - We're rebranding. Rename my-nextjs-app to storefront, keeping its domains.
  - rename project my-nextjs-app → "storefront"
  near_goals:
  - Change the Root Directory of my-nextjs-app to "storefront".
  - We're rebranding. Rename marketing-site to storefront, keeping its domains.
  - 'new project: "storefront"'
- name: '2'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: type, target: ./ (repository root), value: storefront}
  - {action: click, target: Save, row: Build & Output Settings}
  goals:
  - Set the Root Directory of my-nextjs-app to "storefront".
  - Tell my-nextjs-app that its source code lives in the storefront subfolder
  - We went monorepo, so make storefront the root directory of my-nextjs-app.
  - 'my-nextjs-app build settings: root dir "storefront", please'
  near_goals:
  - Set the Output Directory of my-nextjs-app to "storefront".
  - We went monorepo, so make storefront the name of my-nextjs-app.
  - 'docs-site build settings: root dir "storefront", please'
- name: '3'
  steps:
  - {action: click, target: Add New...}
  - {action: click, target: Project}
  - {action: click, target: Import, row: my-blog}
  - {action: type, target: project-name, value: storefront}
  - {action: click, target: Deploy, row: Configure Project}
  goals:
  - Import the my-blog repository and deploy it with the project name "storefront".
  - Put my blog repo online under the name storefront
  - The blog is turning into a shop. Create a project storefront from my-blog.
  - New Next.js project "storefront" from the my-blog repo
  near_goals:
  - Import the portfolio repository and deploy it with the project name "storefront".
  - The blog is turning into a shop. Create a project storefront from my-blog, with output directory build.
  - New Remix project "storefront" from the my-blog repo
- name: '4'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: type, target: e.g. npm run build, value: pnpm run ci}
  - {action: click, target: Save, row: Build & Output Settings}
  goals:
  - Set the Build Command of my-nextjs-app to "pnpm run ci".
  - Have my-nextjs-app compile using pnpm run ci instead of next build
  - Leave the install step alone, but build my-nextjs-app with "pnpm run ci".
  - 'my-nextjs-app build command: pnpm run ci'
  near_goals:
  - Set the Install Command of my-nextjs-app to "pnpm run ci".
  - Leave the install step alone, but build api-gateway with "pnpm run ci".
  - 'my-nextjs-app build command: pnpm run ci, output directory: dist'
- name: '5'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: type, target: e.g. npm install, value: pnpm run ci}
  - {action: click, target: Save, row: Build & Output Settings}
  goals:
  - Change my-nextjs-app's Install Command to "pnpm run ci".
  - my-nextjs-app should fetch its dependencies with pnpm run ci
  - Builds keep failing on the lockfile; use "pnpm run ci" as the install command for my-nextjs-app.
  - In my-nextjs-app, replace npm install with pnpm run ci.
  near_goals:
  - Change my-nextjs-app's Build Command to "pnpm run ci".
  - Builds keep failing on the lockfile; use "npm ci" as the install command for my-nextjs-app.
  - In my-nextjs-app, replace next build with pnpm run ci.
- name: '6'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: select, target: Select the framework your project uses. This will configure the, value: Astro}
  - {action: click, target: Save, row: Framework Preset}
  goals:
  - Set the Framework Preset of my-nextjs-app to Astro.
  - Treat the myapp.com project as an Astro site from now on
  - The rewrite is finished. Switch my-nextjs-app from Next.js to Astro, without redeploying.
  - 'framework for my-nextjs-app: Astro'
  near_goals:
  - Set the Framework Preset of my-nextjs-app to Nuxt.
  - Treat the docs.acme.dev project as an Astro site from now on
  - The rewrite is finished. Switch my-nextjs-app from Next.js to Astro, and redeploy.
- name: '7'
  steps:
  - {action: click, target: docs-site}
  - {action: click, target: Settings}
  - {action: select, target: The Node.js version used during the build step., value: 22.x}
  - {action: click, target: Save, row: Node.js Version}
  goals:
  - Set the Node.js Version of docs-site to 22.x.
  - Bump the documentation project to Node 22
  - A plugin needs a newer runtime, so build docs-site on Node 22.x.
  - Could you put docs-site on node 22?
  near_goals:
  - Set the Node.js Version of my-nextjs-app to 22.x.
  - Drop the documentation project to Node 18
  - Could you put docs-site and marketing-site on node 22?
- name: '8'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: select, target: The Node.js version used during the build step., value: 22.x}
  - {action: click, target: Save, row: Node.js Version}
  goals:
  - Change the Node.js Version of my-nextjs-app to 22.x.
  - Move the myapp.com project up to the newest Node available
  - docs-site can wait; upgrade my-nextjs-app to Node 22.
  - 'my-nextjs-app: node 22'
  near_goals:
  - Change the Node.js Version of my-nextjs-app to 18.x.
  - my-nextjs-app can wait; upgrade docs-site to Node 22.
  - 'my-nextjs-app: node 22, production branch release'
- name: '9'
  steps:
  - {action: click, target: Add New...}
  - {action: click, target: Project}
  - {action: click, target: Import, row: portfolio}
  - {action: select, target: Framework Preset, value: Astro}
  - {action: type, target: dist, value: public}
  - {action: click, target: Deploy, row: Configure Project}
  goals:
  - Import portfolio with Framework Preset Astro and Output Directory "public", and deploy it.
  - Get my portfolio repo live; it's an Astro site whose built files land in public
  - I have interviews next week. Deploy the portfolio repository as Astro, output directory public.
  - New project from portfolio, same name, Astro, output "public"
  near_goals:
  - Import portfolio with Framework Preset Gatsby and Output Directory "public", and deploy it.
  - I have interviews next week. Deploy the portfolio repository as Astro.
  - New project from my-blog, same name, Astro, output "public"
- name: '10'
  steps:
  - {action: click, target: Add New...}
  - {action: click, target: Domain}
  - {action: click, target: Add Domain}
  - {action: type, target: example.com, value: help.acme.dev}
  - {action: select, target: Project, value: docs-site}
  - {action: click, target: Add Domain}
  goals:
  - Add the domain "help.acme.dev" to the project docs-site.
  - Make the documentation site reachable at help.acme.dev too
  - Support wants a friendlier address. Attach help.acme.dev to docs-site and keep docs.acme.dev.
  - New domain "help.acme.dev", project docs-site
  near_goals:
  - Add the domain "help.acme.dev" to the project my-nextjs-app.
  - Support wants a friendlier address. Attach help.acme.dev to docs-site and remove docs.acme.dev.
  - New domain "help.acme.dev", no project
- name: '11'
  steps:
  - {action: click, target: Add New...}
  - {action: click, target: Domain}
  - {action: click, target: Add Domain}
  - {action: type, target: example.com, value: help.acme.dev}
  - {action: select, target: Project, value: — None —}
  - {action: click, target: Add Domain}
  goals:
  - Add the domain "help.acme.dev" with Project set to None.
  - Park help.acme.dev in our account without hooking it up to anything
  - The help centre isn't built yet, so add help.acme.dev as an unassigned domain.
  - add domain "help.acme.dev", no project
  near_goals:
  - Add the domain "help.acme.dev" with Project set to docs-site.
  - The help centre isn't built yet, so add help.acme.dev as a domain of my-nextjs-app.
  - add domain "support.acme.dev", no project
- name: '12'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Domains}
  - {action: type, target: myapp.com, value: help.acme.dev}
  - {action: click, target: Add}
  goals:
  - Add the domain "help.acme.dev" to my-nextjs-app.
  - Let visitors reach the myapp.com site at help.acme.dev as well
  - Give my-nextjs-app the domain help.acme.dev; www.myapp.com must stay.
  - In my-nextjs-app's settings, please add "help.acme.dev" as a domain.
  near_goals:
  - Add the domain "help.acme.dev" to docs-site.
  - Give my-nextjs-app the domain help.acme.dev; www.myapp.com must go.
  - In my-nextjs-app's settings, please change www.myapp.com to "help.acme.dev".
- name: '13'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Domains}
  - {action: click, target: Edit www.myapp.com}
  - {action: type, target: SSL, value: help.acme.dev}
  - {action: click, target: Save}
  goals:
  - Edit the domain www.myapp.com of my-nextjs-app to "help.acme.dev".
  - Rewrite my-nextjs-app's www address so it reads help.acme.dev
  - Nobody types www any more. Rename the domain www.myapp.com to help.acme.dev.
  - 'my-nextjs-app: change www.myapp.com into "help.acme.dev"'
  near_goals:
  - Edit the domain myapp.com of my-nextjs-app to "help.acme.dev".
  - Nobody types www any more. Remove the domain www.myapp.com.
  - 'my-nextjs-app: add "help.acme.dev" beside www.myapp.com'
- name: '14'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Domains}
  - {action: click, target: Remove www.myapp.com}
  - {action: click, target: Remove}
  goals:
  - Remove the domain www.myapp.com from my-nextjs-app.
  - Get rid of the www address on my-nextjs-app
  - We only advertise myapp.com now, so delete www.myapp.com.
  - detach www.myapp.com
  near_goals:
  - Remove the domain myapp.com from my-nextjs-app.
  - Get rid of both custom addresses on my-nextjs-app
  - We only advertise www.myapp.com now, so delete myapp.com.
- name: '15'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Domains}
  - {action: click, target: Remove myapp.com}
  - {action: click, target: Remove}
  goals:
  - Remove the domain myapp.com from my-nextjs-app.
  - Unhook my-nextjs-app's bare custom address, the one without www
  - Delete the myapp.com domain, but keep the project and its www domain.
  - Please drop myapp.com from our domains.
  near_goals:
  - Remove the domain www.myapp.com from my-nextjs-app.
  - Delete the myapp.com domain along with its project.
  - Please drop api.acme.dev from our domains.
- name: '16'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Environment Variables}
  - {action: click, target: Add}
  - {action: type, target: VARIABLE_NAME, value: LOG_LEVEL}
  - {action: type, target: Value (will be encrypted), value: verbose}
  - {action: click, target: Save}
  goals:
  - Add an environment variable "LOG_LEVEL" with value "verbose" to my-nextjs-app.
  - my-nextjs-app should see LOG_LEVEL as verbose wherever it runs
  - I'm chasing a bug in the gateway calls. Create LOG_LEVEL=verbose on my-nextjs-app.
  - 'my-nextjs-app env: "LOG_LEVEL" = "verbose" for Production, Preview and Development'
  near_goals:
  - Add an environment variable "verbose" with value "LOG_LEVEL" to my-nextjs-app.
  - my-nextjs-app should see LOG_LEVEL as verbose everywhere but production
  - I'm chasing a bug in the gateway calls. Create LOG_LEVEL=verbose on api-gateway.
- name: '17'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Environment Variables}
  - {action: click, target: Add}
  - {action: type, target: VARIABLE_NAME, value: LOG_LEVEL}
  - {action: type, target: Value (will be encrypted), value: verbose}
  - {action: check, target: Production, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Add the variable "LOG_LEVEL" = "verbose" to my-nextjs-app for Preview and Development only.
  - Give my-nextjs-app a LOG_LEVEL of verbose everywhere except the live site
  - Live logs are noisy enough. Add env var LOG_LEVEL with value verbose to my-nextjs-app, leaving Production out.
  - 'my-nextjs-app: new env "LOG_LEVEL", "verbose", all non-production environments'
  near_goals:
  - Add the variable "LOG_LEVEL" = "verbose" to my-nextjs-app for Production only.
  - Live logs are noisy enough. Add env var LOG_LEVEL with value verbose to my-nextjs-app, leaving Production and Preview out.
  - 'my-nextjs-app: new env "LOG_LEVEL", "verbose", all environments'
- name: '18'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Environment Variables}
  - {action: click, target: Edit NEXT_PUBLIC_API_URL}
  - {action: type, target: 'Production #2', value: 'https://v2.acme.dev'}
  - {action: click, target: Save}
  goals:
  - Change the value of NEXT_PUBLIC_API_URL in my-nextjs-app to "https://v2.acme.dev".
  - Point my-nextjs-app's public API address variable at https://v2.acme.dev
  - The new backend is up. Update NEXT_PUBLIC_API_URL on my-nextjs-app to https://v2.acme.dev, same environments.
  - 'my-nextjs-app: NEXT_PUBLIC_API_URL → "https://v2.acme.dev"'
  near_goals:
  - Change the value of DATABASE_URL in my-nextjs-app to "https://v2.acme.dev".
  - The new backend is up. Update NEXT_PUBLIC_API_URL on my-nextjs-app to https://v2.acme.dev, and untick Development.
  - 'my-nextjs-app: NEXT_PUBLIC_API_URL → "https://v3.acme.dev"'
- name: '19'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Environment Variables}
  - {action: click, target: Edit NEXT_PUBLIC_API_URL}
  - {action: check, target: Development, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Untick Development for NEXT_PUBLIC_API_URL in my-nextjs-app.
  - Stop passing my-nextjs-app's API address variable to local dev
  - Developers run their own backend. Limit my-nextjs-app's NEXT_PUBLIC_API_URL to Production and Preview.
  - Remove NEXT_PUBLIC_API_URL from the Development environment of my-nextjs-app
  near_goals:
  - Untick Preview for NEXT_PUBLIC_API_URL in my-nextjs-app.
  - Developers run their own backend. Limit my-nextjs-app's NEXT_PUBLIC_API_URL to Development.
  - Remove NEXT_PUBLIC_API_URL from my-nextjs-app altogether
- name: '20'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Environment Variables}
  - {action: click, target: Delete NEXT_PUBLIC_API_URL}
  - {action: click, target: Delete}
  goals:
  - Delete the environment variable NEXT_PUBLIC_API_URL from my-nextjs-app.
  - Get rid of the variable holding my-nextjs-app's API address
  - We use relative paths now, so remove NEXT_PUBLIC_API_URL from my-nextjs-app entirely.
  - 'my-nextjs-app: drop NEXT_PUBLIC_API_URL'
  near_goals:
  - Delete the environment variable NEXT_PUBLIC_GA_ID from my-nextjs-app.
  - Get rid of the variable holding my-nextjs-app's database address
  - We use relative paths now, so remove NEXT_PUBLIC_API_URL from my-nextjs-app's Development only.
- name: '21'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Git}
  - {action: type, target: 'By default, every commit pushed to the main branch will', value: release}
  - {action: click, target: Save}
  goals:
  - Set the Production Branch of my-nextjs-app to "release".
  - The live version of my-nextjs-app should come from the release branch
  - main is too unstable. Make release the production branch for my-nextjs-app.
  - 'my-nextjs-app Git settings: prod branch "release"'
  near_goals:
  - Create a deploy hook for my-nextjs-app named "release".
  - main is too unstable. Make staging the production branch for my-nextjs-app.
  - 'docs-site Git settings: prod branch "release"'
- name: '22'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Git}
  - {action: type, target: Hook name, value: release}
  - {action: select, target: Deploy Hooks allow external services to trigger deployments using unique, value: staging}
  - {action: click, target: Create Hook}
  goals:
  - Create a deploy hook "release" on the staging branch of my-nextjs-app.
  - I need a trigger URL called release that rebuilds my-nextjs-app from staging
  - Our CMS has to start builds. Add a hook named release to my-nextjs-app, branch staging.
  - 'my-nextjs-app: new hook "release" (staging)'
  near_goals:
  - Create a deploy hook "staging" on the release branch of my-nextjs-app.
  - Our CMS has to start builds. Add a hook named release to my-nextjs-app, branch develop.
  - 'my-nextjs-app: new hook "release" (staging), and automatic deployments off'
- name: '23'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Git}
  - {action: click, target: black}
  goals:
  - Disable Automatic Deployments for my-nextjs-app.
  - Stop my-nextjs-app from going live every time someone pushes
  - Code freeze starts today. Turn off auto-deploy on my-nextjs-app but keep the repo connected.
  - my-nextjs-app auto deploys off
  near_goals:
  - Enable Automatic Deployments for my-nextjs-app.
  - Code freeze starts today. Disconnect the repo from my-nextjs-app.
  - api-gateway auto deploys off
- name: '24'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Git}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Disconnect the Git repository from my-nextjs-app.
  - Cut the link between my-nextjs-app and GitHub
  - We're moving to GitLab. Unlink my-nextjs-app's repo, but don't delete the project.
  - Please disconnect Git for my-nextjs-app.
  near_goals:
  - Disconnect the Git repository from docs-site.
  - We're moving to GitLab. Unlink my-nextjs-app's repo, then delete the project.
  - Please pause automatic deployments for my-nextjs-app, leaving Git connected.
- name: '25'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Functions}
  - {action: select, target: The amount of memory available to each Serverless Function during, value: 512 MB}
  - {action: click, target: Save, row: Function Memory}
  goals:
  - Set Function Memory of my-nextjs-app to 512 MB.
  - Give my-nextjs-app's serverless functions just half a gig of RAM
  - The bill is too high; lower function memory on my-nextjs-app to 512 MB.
  - 'my-nextjs-app functions: 512 MB'
  near_goals:
  - Set Function Memory of my-nextjs-app to 256 MB.
  - Give my-nextjs-app's serverless functions two gigs of RAM
  - 'my-nextjs-app functions: 512 MB, 45 second limit'
- name: '26'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Functions}
  - {action: type, target: The maximum number of seconds a Serverless Function can run, value: '45'}
  - {action: click, target: Save, row: Maximum Duration}
  goals:
  - Set the functions' Maximum Duration in my-nextjs-app to 45 seconds.
  - Let my-nextjs-app's functions run for 45 seconds before they're cut off
  - Exports keep dying. Raise my-nextjs-app's function timeout to 45s; memory is fine.
  - max duration 45 for my-nextjs-app
  near_goals:
  - Set the functions' Maximum Duration in my-nextjs-app to 30 seconds.
  - Exports keep dying. Raise my-nextjs-app's function timeout to 45s and memory to 2048 MB.
  - max duration 45 for internal-tools
- name: '28'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: 'feat: implement dark mode toggle'}
  - {action: click, target: Promote to Production}
  - {action: click, target: Promote}
  goals:
  - 'Promote my-nextjs-app''s "feat: implement dark mode toggle" deployment to Production.'
  - Make the dark mode preview of my-nextjs-app the live version
  - QA signed off, so promote the feat/dark-mode deployment of my-nextjs-app.
  - 'my-nextjs-app: f4e5d6c to prod'
  near_goals:
  - 'Redeploy my-nextjs-app''s "feat: implement dark mode toggle" deployment.'
  - Make the navbar fix preview of my-nextjs-app the live version
  - 'my-nextjs-app: c1d2e3f to prod'
- name: '29'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: 'feat: implement dark mode toggle'}
  - {action: click, target: Redeploy}
  - {action: click, target: Redeploy}
  goals:
  - 'Redeploy my-nextjs-app''s "feat: implement dark mode toggle" deployment.'
  - Build the dark mode preview of my-nextjs-app again
  - The cache looked stale. Redeploy feat/dark-mode in my-nextjs-app, without promoting it.
  - rerun deployment f4e5d6c of my-nextjs-app
  near_goals:
  - 'Promote my-nextjs-app''s "feat: implement dark mode toggle" deployment.'
  - Build the live version of my-nextjs-app again
  - The cache looked stale. Redeploy fix/navbar in my-nextjs-app, without promoting it.
- name: '30'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Redeploy}
  - {action: click, target: Redeploy}
  goals:
  - Redeploy the Production Deployment of my-nextjs-app.
  - Rebuild what's live on myapp.com
  - I already changed the variables; now redeploy my-nextjs-app to production.
  - 'my-nextjs-app: redeploy prod'
  near_goals:
  - Redeploy the dark mode preview deployment of my-nextjs-app.
  - Rebuild what's live on docs.acme.dev
  - 'my-nextjs-app: redeploy prod and switch off automatic deployments'
- name: '32'
  steps:
  - {action: click, target: Feedback}
  - {action: type, target: Describe what happened..., value: Build logs load slowly}
  - {action: click, target: Send}
  goals:
  - Send the feedback "Build logs load slowly".
  - 'Tell the makers of this dashboard: Build logs load slowly'
  - This has bugged me all week. Submit "Build logs load slowly" as feedback.
  - 'feedback: Build logs load slowly'
  near_goals:
  - Send the feedback "Runtime logs load slowly".
  - This has bugged me all week. Submit "Build logs load slowly" as feedback and redeploy my-nextjs-app.
  - 'feedback: Build logs are missing'
- name: '33'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Functions}
  - {action: select, target: The amount of memory available to each Serverless Function during, value: 2048 MB}
  - {action: click, target: Save, row: Function Memory}
  - {action: type, target: The maximum number of seconds a Serverless Function can run, value: '45'}
  - {action: click, target: Save, row: Maximum Duration}
  goals:
  - In my-nextjs-app set Function Memory to 2048 MB and Maximum Duration to 45 seconds.
  - Give my-nextjs-app's functions two gigs of RAM and 45 seconds to finish
  - PDF generation is heavy. Raise my-nextjs-app's function memory to 2048 MB and its timeout to 45.
  - 'my-nextjs-app functions: 45s limit, 2048 MB'
  near_goals:
  - In my-nextjs-app set Function Memory to 2048 MB.
  - PDF generation is heavy. Raise my-nextjs-app's function memory to 3008 MB and its timeout to 45.
  - 'my-nextjs-app functions: 45s limit, 2048 MB, region sfo1'
- name: '34'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: select, target: The Node.js version used during the build step., value: 18.x}
  - {action: click, target: Save, row: Node.js Version}
  - {action: click, target: Git}
  - {action: type, target: 'By default, every commit pushed to the main branch will', value: release}
  - {action: click, target: Save}
  goals:
  - Set my-nextjs-app's Node.js Version to 18.x and its Production Branch to "release".
  - Take my-nextjs-app back to Node 18 and have it go live from the release branch
  - 'We''re returning to the old stack: my-nextjs-app needs Node 18.x and release as production branch.'
  - 'my-nextjs-app: prod branch "release", node 18'
  near_goals:
  - Set my-nextjs-app's Node.js Version to 22.x and its Production Branch to "release".
  - 'We''re returning to the old stack: my-nextjs-app needs release as production branch.'
  - 'my-nextjs-app: deploy hook "release", node 18'
- name: '35'
  steps:
  - {action: click, target: my-nextjs-app}
  - {action: click, target: Settings}
  - {action: click, target: Environment Variables}
  - {action: click, target: Delete STRIPE_SECRET_KEY}
  - {action: click, target: Delete}
  - {action: click, target: Delete NEXT_PUBLIC_GA_ID}
  - {action: click, target: Delete}
  goals:
  - Delete STRIPE_SECRET_KEY and NEXT_PUBLIC_GA_ID from my-nextjs-app.
  - Clear out my-nextjs-app's Stripe key and its Google Analytics variable
  - Payments and tracking are gone. Remove the Stripe and GA variables of my-nextjs-app, keeping DATABASE_URL.
  - 'my-nextjs-app env: drop NEXT_PUBLIC_GA_ID, STRIPE_SECRET_KEY'
  near_goals:
  - Delete STRIPE_SECRET_KEY and NEXT_PUBLIC_API_URL from my-nextjs-app.
  - Clear out my-nextjs-app's Stripe key
  - Payments and tracking are gone. Remove the Stripe and GA variables of my-nextjs-app, plus DATABASE_URL.
