# Model-labelled. README.md names the application.
application: circleci
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Rerun, row: '#923'}
  goals:
  - 'Rerun pipeline #923 of backend-api.'
  - Try the failed JWT token fix build again
  - kick off fix/auth-bug once more
  near_goals:
  - 'Rerun pipeline #922 of backend-api.'
  - 'Cancel pipeline #923'
- name: '2'
  steps:
  - {action: click, target: Cancel}
  goals:
  - 'Cancel the running mobile-app pipeline #456.'
  - Stop the dark mode build
  - abort 456
  - 'Please cancel pipeline #456.'
  - Abort the running build for "Implement dark mode support".
  - Stop the pipeline alexj has running on main.
  near_goals:
  - 'Rerun mobile-app #456.'
  - Stop building the mobile-app project altogether
  - 'Please cancel pipeline #455.'
  - Rerun the running build for "Implement dark mode support".
  - Stop the pipeline alexj has running on develop.
- name: '3'
  steps:
  - {action: click, target: build-test-deploy, row: '#1846'}
  - {action: click, target: 'Approve #1'}
  goals:
  - 'Approve the hold-for-approval job of frontend-app #1846.'
  - Give the go-ahead to the new dashboard build that's on hold
  - 'Open the workflow of #1846 and click Approve'
  near_goals:
  - 'Deny the hold-for-approval job of #1846.'
  - Rerun the new dashboard build that's on hold
- name: '4'
  steps:
  - {action: click, target: build-test-deploy, row: '#1846'}
  - {action: click, target: 'Deny #1'}
  goals:
  - 'Deny the hold-for-approval job in pipeline #1846.'
  - Reject the approval that the analytics widgets build is waiting on
  - feature/new-dashboard mustn't reach production, refuse its approval
  - 'In pipeline #1846, deny the job hold-for-approval.'
  - Reject the pending approval on the feature/new-dashboard pipeline.
  - The analytics widgets aren't ready, so decline the approval on sarahm's on-hold pipeline.
  near_goals:
  - 'Approve the hold in pipeline #1846.'
  - Rerun the analytics widgets build
  - 'In pipeline #1846, approve the job hold-for-approval.'
  - Reject the pending approval on the feature/new-login pipeline.
  - The analytics widgets aren't ready, so decline the approval on mikec's on-hold pipeline.
- name: '5'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Follow}
  goals:
  - Follow the infrastructure project.
  - Start watching our Bitbucket repo's project
  - add infrastructure to the projects I follow
  - On the Projects page, follow infrastructure.
  - Add acme-corp/infrastructure to the projects I follow.
  - I joined the ops team, so start following the infrastructure repo.
  near_goals:
  - Unfollow the infrastructure project.
  - Stop building infrastructure
  - On the Projects page, unfollow infrastructure.
  - Add acme-corp/backend-api to the projects I follow.
  - I joined the ops team, so start building the infrastructure repo.
- name: '6'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Following, row: 'https://gitlab.com/acme-corp/mobile-app'}
  goals:
  - Unfollow mobile-app.
  - I don't need to watch the GitLab project any more
  - In Projects, click Following on mobile-app to turn it off
  - Stop following the mobile-app project.
  - Take mobile-app off my followed projects.
  - I changed teams, so unfollow acme-corp/mobile-app for me.
  near_goals:
  - Unfollow backend-api.
  - Stop building mobile-app
  - Stop building the mobile-app project.
  - Take frontend-app off my followed projects.
  - I changed teams, so follow acme-corp/mobile-app for me.
- name: '7'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Members}
  - {action: click, target: Remove member, row: MC}
  - {action: click, target: Remove}
  goals:
  - Remove the member Mike Chen.
  - mikec has left, take him out of the organization
  - revoke org membership for mike@acmecorp.com
  - Remove Mike Chen from the organization's members.
  - Revoke the membership of mike@acmecorp.com.
  - Take the user mikec out of the organization, as he has left.
  near_goals:
  - Remove the member Lisa Park.
  - Make Mike Chen an admin
  - Remove Lisa Park from the organization's members.
  - Restore the membership of mike@acmecorp.com.
  - Take the user mikec out of the organization and delete his contexts, as he has left.
- name: '8'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Contexts}
  - {action: click, target: 'Delete context #2'}
  - {action: click, target: Delete}
  goals:
  - Delete the staging-secrets context.
  - Get rid of the org's context for staging
  - 'Settings > Contexts: remove staging-secrets'
  - In Organization Settings, delete the context staging-secrets.
  - Get rid of the "staging-secrets" context.
  - The context holding the staging secrets is obsolete, so remove it.
  near_goals:
  - Delete the production-secrets context.
  - Remove STAGING_DATABASE_URL from staging-secrets
  - In Organization Settings, delete the context production-secrets.
  - Rename the "staging-secrets" context.
  - The webhook holding the staging secrets is obsolete, so remove it.
- name: '9'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Project Settings, row: 'https://github.com/acme-corp/backend-api'}
  - {action: click, target: Advanced}
  - {action: check, target: Only build pull requests, value: 'on'}
  goals:
  - Turn on "Only build pull requests" for backend-api.
  - The backend should run pipelines only when a PR is open
  - 'backend-api: PR-only builds'
  - Enable Only build pull requests in the advanced settings of backend-api.
  - Make backend-api run pipelines only when a pull request is open.
  - To save credits, switch on PR-only builds for backend-api.
  near_goals:
  - Turn on "Only build pull requests" for frontend-app.
  - Pass secrets to forked PRs on backend-api
  - Disable Only build pull requests in the advanced settings of backend-api.
  - Make frontend-app run pipelines only when a pull request is open.
  - To save credits, switch on auto-cancelling of builds for backend-api.
- name: '10'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Project Settings, row: 'https://github.com/acme-corp/backend-api'}
  - {action: click, target: Advanced}
  - {action: check, target: Auto-cancel redundant workflows, value: 'off'}
  goals:
  - Turn off Auto-cancel redundant workflows for backend-api.
  - Stop the backend project from cancelling superseded runs automatically
  - backend-api advanced settings, auto-cancel off
  - In backend-api's settings, disable "Auto-cancel redundant workflows".
  - Stop backend-api from cancelling older workflows automatically when a newer pipeline runs.
  - Every run should finish, so switch off auto-cancel on the backend API project.
  near_goals:
  - Turn on Auto-cancel redundant workflows for backend-api.
  - Stop building forked pull requests on backend-api
  - In backend-api's settings, disable "Build forked pull requests".
  - Have backend-api cancel older workflows automatically when a newer pipeline runs.
  - Every run should finish, so switch off auto-cancel on the mobile app project.
- name: '11'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Project Settings, row: 'https://github.com/acme-corp/backend-api'}
  - {action: click, target: Stop Building}
  - {action: click, target: Stop Building}
  goals:
  - Stop building the backend-api project.
  - Disable all future builds for the backend
  - In backend-api's settings click Stop Building and confirm
  - Go to the project settings of backend-api and stop building it.
  - Turn off all builds for backend-api.
  - The backend-api repo is frozen, so halt building of that project.
  near_goals:
  - Unfollow the backend-api project.
  - Disable future builds for mobile-app
  - Go to the project settings of backend-api and resume building it.
  - Turn off all builds for mobile-app.
  - The backend-api repo is frozen, so unfollow that project.
- name: '12'
  steps:
  - {action: click, target: Deploys}
  - {action: click, target: Redeploy, row: Staging}
  goals:
  - Redeploy Staging.
  - Push the current release to the staging environment again
  - redo the v2.1.5-rc1 deploy
  - From the Deploys page, redeploy the Staging environment.
  - Run the staging deployment again.
  - QA needs a fresh start, so deploy to Staging once more.
  near_goals:
  - Redeploy Production.
  - Roll back the staging environment
  - From the Deploys page, redeploy the Production environment.
  - Roll the staging deployment back.
  - QA needs a fresh start, so deploy to Staging and Development once more.
- name: '13'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Project Settings, row: 'https://github.com/acme-corp/frontend-app'}
  - {action: click, target: Webhooks}
  - {action: click, target: Delete webhook}
  - {action: click, target: Delete}
  goals:
  - Delete the Slack Notification webhook of frontend-app.
  - Remove the frontend project's hook to Slack
  - frontend-app shouldn't call Slack any more; drop that webhook
  - In frontend-app, delete the webhook named "Slack Notification".
  - Remove the Slack hook from the frontend-app project.
  - Get rid of frontend-app's webhook that posts to hooks.slack.com.
  near_goals:
  - Delete the SSH key of frontend-app.
  - Rename the frontend's Slack webhook
  - In backend-api, delete the webhook named "Slack Notification".
  - Add a Slack hook to the frontend-app project.
  - Test frontend-app's webhook that posts to hooks.slack.com.
- name: '14'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Project Settings, row: 'https://github.com/acme-corp/backend-api'}
  - {action: click, target: Environment Variables}
  - {action: click, target: Delete, row: DATABASE_URL}
  - {action: click, target: Delete}
  goals:
  - Delete the environment variable DATABASE_URL from backend-api.
  - Remove the backend project's database URL variable
  - 'backend-api env vars: drop DATABASE_URL'
  - In backend-api's Environment Variables, delete DATABASE_URL.
  - The DATABASE_URL variable of backend-api is outdated, so remove it.
  - Drop the database URL env var from the backend-api project.
  near_goals:
  - Delete AWS_ACCESS_KEY_ID from backend-api.
  - Remove the database URL from the staging-secrets context
  - In backend-api's Environment Variables, delete REDIS_URL.
  - The DATABASE_URL variable of backend-api is outdated, so update it.
  - Drop the database URL env var from the frontend-app project.
- name: '15'
  steps:
  - {action: click, target: Plan}
  - {action: click, target: Change Plan}
  - {action: click, target: Scale}
  - {action: click, target: Switch to Scale}
  goals:
  - Change the plan to Scale.
  - Upgrade us to the $2000 a month tier
  - We need audit logs, so move to the Scale plan.
  - Switch our plan to Scale.
  - Move Acme Corp from the Performance plan to the Scale plan.
  - We are growing, so upgrade the subscription to the Scale tier.
  near_goals:
  - Change the plan to Free.
  - Cancel our subscription
  - Switch our plan to Free.
  - Move Acme Corp from the Scale plan to the Performance plan.
  - We are growing, so upgrade the subscription to the Scale tier and invite a new member.
- name: '16'
  steps:
  - {action: click, target: Runners}
  - {action: click, target: Create Resource Class}
  - {action: type, target: acme-corp/my-runner, value: acme-corp/gpu-runner}
  - {action: type, target: e.g. General purpose Linux runner, value: CUDA test machines}
  - {action: click, target: Create}
  goals:
  - Create a resource class "acme-corp/gpu-runner" with the description "CUDA test machines".
  - Register a self-hosted runner class acme-corp/gpu-runner for CUDA test machines
  - 'Runners: new class acme-corp/gpu-runner, described as CUDA test machines'
  near_goals:
  - Rename acme-corp/docker-runner to "acme-corp/gpu-runner", description "CUDA test machines".
  - Create the runner class acme-corp/gpu-runner with no description
- name: '17'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Contexts}
  - {action: click, target: New Context}
  - {action: type, target: my-context, value: qa-shared}
  - {action: click, target: Create}
  goals:
  - Create a context named qa-shared.
  - Set up a new org context, "qa-shared"
  - Settings, Contexts, New Context, qa-shared, Create
  - Create a new context in Organization Settings and name it "qa-shared".
  - The testers need a context called qa-shared; please add it.
  - Set up the 'qa-shared' context.
  near_goals:
  - Create a resource class named qa-shared.
  - Rename staging-secrets to qa-shared
  - Create a new context in Organization Settings and name it "qa-private".
  - The testers need a project called qa-shared; please add it.
  - Remove the 'qa-shared' context.
- name: '18'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Project Settings, row: 'https://github.com/acme-corp/backend-api'}
  - {action: click, target: Environment Variables}
  - {action: click, target: Add Variable}
  - {action: type, target: MY_VAR_NAME, value: LOG_LEVEL}
  - {action: type, target: Value, value: debug}
  - {action: click, target: Add Variable}
  goals:
  - Add the environment variable LOG_LEVEL with value debug to backend-api.
  - Backend builds need a new variable LOG_LEVEL=debug
  - 'backend-api: add "LOG_LEVEL" as "debug"'
  - In backend-api, add a variable with the name LOG_LEVEL and the value debug.
  - Define LOG_LEVEL=debug as a new env var of the backend-api project.
  - We need verbose logs, so store 'debug' in a new backend-api environment variable 'LOG_LEVEL'.
  near_goals:
  - Add LOG_LEVEL with value debug to frontend-app.
  - Backend builds need LOG_LEVEL=info
  - In backend-api, add a variable with the name debug and the value LOG_LEVEL.
  - Define LOG_LEVEL=info as a new env var of the backend-api project.
  - We need verbose logs, so store 'debug' in a new mobile-app environment variable 'LOG_LEVEL'.
- name: '19'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Project Settings, row: 'https://gitlab.com/acme-corp/mobile-app'}
  - {action: click, target: Environment Variables}
  - {action: click, target: Add Variable}
  - {action: type, target: MY_VAR_NAME, value: BUILD_FLAVOR}
  - {action: type, target: Value, value: beta}
  - {action: click, target: Add Variable}
  goals:
  - In mobile-app, add a variable "BUILD_FLAVOR" with the value "beta".
  - Give the mobile project the env var BUILD_FLAVOR, set to beta
  - BUILD_FLAVOR=beta for mobile-app
  - Add the environment variable BUILD_FLAVOR, value beta, to the mobile-app project.
  - Give mobile-app a new env var 'BUILD_FLAVOR' set to 'beta'.
  - Create BUILD_FLAVOR=beta among the variables of the mobile app project.
  near_goals:
  - Add BUILD_FLAVOR with value beta to the staging-secrets context.
  - Give mobile-app a variable named beta with value BUILD_FLAVOR
  - Add the environment variable BUILD_FLAVOR, value alpha, to the mobile-app project.
  - Give mobile-app a new env var 'BUILD_TYPE' set to 'beta'.
  - Delete BUILD_FLAVOR=beta from the variables of the mobile app project.
- name: '20'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Project Settings, row: 'https://github.com/acme-corp/frontend-app'}
  - {action: click, target: Webhooks}
  - {action: click, target: Add Webhook}
  - {action: type, target: My Webhook, value: Job tracker}
  - {action: type, target: 'https://...', value: 'https://example.org/jobs'}
  - {action: select, target: Event, value: job-completed}
  - {action: click, target: Add Webhook}
  goals:
  - Add a webhook "Job tracker" to frontend-app with URL https://example.org/jobs and event job-completed.
  - Whenever a frontend job finishes, call https://example.org/jobs; name the hook Job tracker
  - 'frontend-app webhook: Job tracker, https://example.org/jobs, on job completion'
  - In frontend-app, add a webhook for the job-completed event with the name "Job tracker" and the URL https://example.org/jobs.
  - Have frontend-app call https://example.org/jobs whenever a job finishes, through a new hook named 'Job tracker'.
  - Set up Job tracker, a frontend-app webhook that posts completed jobs to https://example.org/jobs.
  near_goals:
  - Add a webhook "Job tracker" to frontend-app, https://example.org/jobs, event workflow-completed.
  - Add the job-completed hook Job tracker (https://example.org/jobs) to backend-api
  - In frontend-app, add a webhook for the workflow-completed event with the name "Job tracker" and the URL https://example.org/jobs.
  - Have backend-api call https://example.org/jobs whenever a job finishes, through a new hook named 'Job tracker'.
  - Set up Job tracker, a frontend-app webhook that posts completed jobs to https://example.org/builds.
- name: '21'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Project Settings, row: 'https://bitbucket.org/acme-corp/infrastructure'}
  - {action: click, target: Webhooks}
  - {action: click, target: Add Webhook}
  - {action: type, target: My Webhook, value: Audit feed}
  - {action: type, target: 'https://...', value: 'https://example.org/audit'}
  - {action: click, target: Add Webhook}
  goals:
  - Add a webhook "Audit feed" with URL https://example.org/audit to infrastructure.
  - Have the infra project notify https://example.org/audit when workflows complete, under the name Audit feed
  - 'new hook on infrastructure: Audit feed -> https://example.org/audit'
  - In the infrastructure project, add a webhook with the URL https://example.org/audit and the name "Audit feed".
  - Compliance wants a new hook on infrastructure called 'Audit feed' that posts to https://example.org/audit.
  - Create infrastructure's Audit feed webhook, pointing at https://example.org/audit.
  near_goals:
  - Add a job-completed webhook "Audit feed", https://example.org/audit, to infrastructure.
  - Add the hook Audit feed (https://example.org/audit) to mobile-app
  - In the infrastructure project, add a webhook with the URL https://example.org/audit and the name "Audit log".
  - Compliance wants a new hook on infrastructure called 'Audit feed' that posts job-completed events to https://example.org/audit.
  - Edit infrastructure's Audit feed webhook, pointing it at https://example.org/audit.
- name: '22'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Contexts}
  - {action: click, target: staging-secrets}
  - {action: click, target: btn ghost, row: STAGING_DATABASE_URL}
  goals:
  - Delete STAGING_DATABASE_URL from the staging-secrets context.
  - Take the database URL out of our staging context
  - in staging-secrets, drop the DB url variable
  near_goals:
  - Delete the staging-secrets context.
  - Take the AWS key out of our staging context
- name: '23'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Project Settings, row: 'https://github.com/acme-corp/backend-api'}
  - {action: click, target: Advanced}
  - {action: check, target: Build forked pull requests, value: 'off'}
  - {action: check, target: Only build pull requests, value: 'on'}
  goals:
  - For backend-api, turn off Build forked pull requests and turn on Only build pull requests.
  - 'Backend: no builds for forks, and run only when a PR is open'
  - Make backend-api PR-only and stop it building forked PRs.
  - In backend-api, enable "Only build pull requests" and disable "Build forked pull requests".
  - Make backend-api run pipelines only for open pull requests, and not for those from forks.
  - Stop building fork PRs on backend-api and switch on PR-only builds.
  near_goals:
  - For backend-api, turn on Build forked pull requests and turn off Only build pull requests.
  - 'Backend: no builds for forks, and turn off auto-cancel'
  - In backend-api, disable "Only build pull requests" and enable "Build forked pull requests".
  - Make frontend-app run pipelines only for open pull requests, and not for those from forks.
  - Stop auto-cancelling workflows on backend-api and switch on PR-only builds.
- name: '24'
  steps:
  - {action: click, target: Projects}
  - {action: click, target: Following, row: 'https://github.com/acme-corp/backend-api'}
  - {action: click, target: Follow, row: 'https://bitbucket.org/acme-corp/infrastructure'}
  goals:
  - Unfollow backend-api and follow infrastructure.
  - 'I moved teams: stop watching the backend and watch infra instead'
  - follow infrastructure, drop backend-api from followed
  - Follow the infrastructure project and unfollow the backend-api project.
  - Replace backend-api with infrastructure in my followed projects.
  - 'I moved to ops: stop following backend-api and start following infrastructure.'
  near_goals:
  - Unfollow frontend-app and follow infrastructure.
  - Just unfollow backend-api
  - Follow the backend-api project and unfollow the infrastructure project.
  - Replace mobile-app with infrastructure in my followed projects.
  - 'I moved to ops: stop building backend-api and start following infrastructure.'
- name: '25'
  steps:
  - {action: click, target: Cancel}
  - {action: click, target: Settings}
  - {action: click, target: Members}
  - {action: click, target: Remove member, row: LP}
  - {action: click, target: Remove}
  goals:
  - 'Cancel pipeline #456 and remove the member Lisa Park.'
  - Stop the running dark mode build, then take lisap out of the org
  - abort mobile-app 456; remove Lisa
  - 'Remove Lisa Park from the members, and cancel the running pipeline #456.'
  - Abort the dark mode support build, then revoke the membership of lisa@acmecorp.com.
  - Stop run 456 and take lisap out of the organization.
  near_goals:
  - 'Cancel pipeline #456 and remove Sarah Martinez.'
  - Rerun the dark mode build and take lisap out of the org
  - 'Remove Mike Chen from the members, and cancel the running pipeline #456.'
  - Rerun the dark mode support build, then revoke the membership of lisa@acmecorp.com.
  - Stop run 453 and take lisap out of the organization.
- name: '26'
  kind: compares
  steps:
  - {action: click, target: Runners}
  - {action: click, target: Delete, row: acme-corp/macos-runner}
  - {action: click, target: Delete}
  goals:
  - Delete the resource class with the lowest runner count.
  - Remove whichever runner class has the fewest machines
  - drop our smallest self-hosted resource class
  near_goals:
  - Delete the resource class with the highest runner count.
  - Remove the runner that's offline
- name: '27'
  kind: compares
  steps:
  - {action: click, target: Runners}
  - {action: click, target: Delete, row: acme-corp/docker-runner}
  - {action: click, target: Delete}
  goals:
  - Delete the resource class with the most runners.
  - Get rid of the biggest self-hosted runner class
  - 'Runners: remove the class whose count is highest'
  near_goals:
  - Delete the resource class with the fewest runners.
  - Remove every resource class
- name: '28'
  kind: compares
  steps:
  - {action: click, target: Rerun, row: '#455'}
  goals:
  - Rerun the only failed mobile-app pipeline.
  - Retry the mobile build that broke
  - one mobile-app run is red, run it again
  near_goals:
  - Rerun the failed backend-api pipeline.
  - Retry the mobile build that was canceled
- name: '29'
  kind: every
  steps:
  - {action: click, target: Rerun, row: '#455'}
  - {action: click, target: Rerun, row: '#923'}
  goals:
  - Rerun every failed pipeline.
  - Retry all the broken builds
  - 'anything marked Failed: run it again'
  near_goals:
  - Rerun every canceled pipeline.
  - Delete all the broken builds
- name: '30'
  kind: visit
  steps:
  - {action: select, target: 'All Pipelines #2', value: mobile-app}
  goals:
  - Filter pipelines by the project mobile-app.
  - Show only the mobile builds
  - pipelines list, just mobile-app
  - In the pipeline list, choose the project mobile-app.
  - Show only the pipelines of mobile-app.
  - I want to see just the mobile app's builds.
  near_goals:
  - Filter pipelines by backend-api.
  - Open mobile-app's project settings
  - In the pipeline list, choose the project backend-api.
  - Show only the failed pipelines of mobile-app.
  - I want to cancel just the mobile app's builds.
- name: '31'
  kind: visit
  steps:
  - {action: select, target: 'All Pipelines #1', value: My Pipelines}
  - {action: select, target: 'All Pipelines #3', value: develop}
  goals:
  - Show My Pipelines on the develop branch.
  - List just my own builds of develop
  - 'filter: mine + develop'
  - Filter the list to My Pipelines and the branch develop.
  - On the develop branch, list only my own builds.
  - Let me see the runs I triggered on develop.
  near_goals:
  - Show everyone's pipelines on develop.
  - List my own builds of main
  - Filter the list to My Pipelines and the branch main.
  - On the develop branch, list everyone's builds.
  - Rerun the runs I triggered on develop.
- name: '32'
  kind: visit
  steps:
  - {action: click, target: Insights}
  goals:
  - Open Insights.
  - Take me to the build analytics
  - insights page
  - Go to the Insights page.
  - I'd like to look at our build insights.
  - Bring up the Insights dashboard.
  near_goals:
  - Open Deploys.
  - Show our plan and credit usage
  - Go to the Deploys page.
  - I'd like to export our build insights.
  - Bring up the Insights dashboard for mobile-app's develop branch.
- name: '33'
  kind: question
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Members}
  goals:
  - How many members does the organization have?
  - How many people are in our org?
  - member count for Acme Corp
  answer: '4'
- name: '34'
  kind: question
  steps:
  - {action: click, target: Plan}
  goals:
  - How many credits has backend-api used?
  - What's the backend's credit consumption this month?
  - check plan usage for backend-api
  answer: 3,800
- name: '36'
  steps:
  - {action: click, target: Rerun, row: '#453'}
  goals:
  - 'Rerun the canceled pipeline #453.'
  - Run the app store metadata build again
  - lisap's mobile-app build got canceled; restart it
  - 'Please rerun pipeline #453.'
  - Start the "Update app store metadata" build again.
  - lisap's canceled pipeline on main was stopped by mistake, so retry it.
  near_goals:
  - 'Rerun pipeline #454.'
  - Delete the app store metadata build
  - 'Please rerun pipeline #454.'
  - Delete the "Update app store metadata" build.
  - alexj's canceled pipeline on main was stopped by mistake, so retry it.
