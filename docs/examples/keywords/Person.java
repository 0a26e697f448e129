public class Person {
    property String name;
    property int age;

    public static void main(String[] args) {
        Person person = new Person();
        person.setName("Ann");
        person.setAge(attempt { Integer.parseInt("thirty") } else { -1 });
        System.out.println(person.getName() + " " + person.getAge());
    }
}
