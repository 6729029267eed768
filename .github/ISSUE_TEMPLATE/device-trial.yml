name: Device trial
description: Tell us how the trial with a real phone, Unity and VRChat went, also if all of it worked.
title: "Device trial: "
body:
  - type: markdown
    attributes:
      value: The steps are in `docs/development/device-checks.md`. Japanese is welcome.
  - type: textarea
    id: setup
    attributes:
      label: What you used
      value: |
        Windows:
        Phone and app:
        VRChat SDK:
        Modular Avatar or VRCFury, and its version:
        The avatar's base, if you may name it:
        Desktop or VR:
    validations:
      required: true
  - type: checkboxes
    id: steps
    attributes:
      label: The steps that worked
      options:
        - label: 1. The avatar shows in the window
        - label: 2. With VRChat's own face tracking, Unity compiles the script and uploads
        - label: 3. The first upload lip-syncs and blinks with Facewire closed
        - label: 4. The first upload follows the demo face
        - label: 5. With the decoder, Unity uploads with no line from Facewire
        - label: 6. The second upload lip-syncs and blinks with Facewire closed
        - label: 7. The self-check passes
        - label: 8. The phone connects
        - label: 9. Left is left, and the smirk shows
        - label: 10. A friend sees clean talk and blinks
        - label: 11. Gestures and expressions take turns, and the face lives on without the camera
  - type: textarea
    id: channels
    attributes:
      label: If you compared the two channels, which looked better to your friend
      value: |
        At 1 m:
        At 5 m:
        At 15 m:
  - type: textarea
    id: seen
    attributes:
      label: What you saw in the other steps
      description: Say which you skipped. Paste any error from Unity's console. If step 4 failed, say what the Inspector shows.
  - type: textarea
    id: report
    attributes:
      label: The self-check's report
      description: On the Home page, press "Find out what is wrong", "Start the self-check", and then "Copy the report".
      render: text
  - type: textarea
    id: diagnostics
    attributes:
      label: Diagnostics
      description: >-
        On the Settings page, turn on "Hide addresses". Then, on the Home page, press "Find out what is wrong",
        "Still stuck?" and "Copy diagnostics". They name your
        profile and your model's file, so remove those if you like.
      render: text
    validations:
      required: true
