<resources>
    <style name="Theme.checkers_master" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
