<resources>
    <string name="app_name">"Checkers Master"</string>
    <string name="main_activity_title">"Checkers Master"</string>
</resources>